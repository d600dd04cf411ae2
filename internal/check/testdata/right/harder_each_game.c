// check: highlow --range 1..30
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int again = 1;
    srand(time(NULL));
    for (int lives = 8; again; lives = lives > 3 ? lives - 1 : 3) {
        int secret = rand() % 30 + 1, guess, used = 0;
        for (;;) {
            printf("Guess: ");
            scanf("%d", &guess);
            if (++used == lives || guess == secret) break;
            puts(guess < secret ? "Too low" : "Too high");
        }
        if (guess == secret) printf("Right, in %d guesses\n", used);
        else puts("The end");
        printf("Play again? 1 or 0: ");
        scanf("%d", &again);
    }
}
