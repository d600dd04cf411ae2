// check: highlow
// says: --setup
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    char name[40];
    int guess = 0, count = 0;
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    printf("Name: ");
    scanf("%39s", name);
    for (; guess != secret; count++) {
        printf("Guess: ");
        scanf("%d", &guess);
        if (guess != secret) puts(guess < secret ? "Too low" : "Too high");
    }
    printf("%d guesses, %s\n", count, name);
}
