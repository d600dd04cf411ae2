// check: highlow --tries 10 --skip range --skip tries
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int used = 0, again = 1;
    srand(time(NULL));
    while (again) {
        int secret = rand() % 100 + 1, guess = 0, count = 0;
        do {
            printf("Guess: ");
            scanf("%d", &guess);
            count++;
            if (guess != secret) puts(guess < secret ? "Too low" : "Too high");
        } while (guess != secret && ++used < 10);
        if (guess == secret) printf("Right, in %d guesses\n", count);
        else puts("You lose");
        if (guess != secret) used = 0;
        printf("Play again (1/0)? ");
        scanf("%d", &again);
    }
}
