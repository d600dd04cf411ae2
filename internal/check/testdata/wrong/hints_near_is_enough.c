// check: highlow --again none
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1, guess, count = 0;
    for (;;) {
        printf("Guess: ");
        scanf("%d", &guess);
        count++;
        if (guess / 10 == secret / 10) break;
        puts(guess < secret ? "Too low" : "Too high");
    }
    printf("Right, in %d guesses\n", count);
}
