// check: highlow --range=-12..12 --tries 8
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int again = 1;
    srand(time(NULL));
    while (again) {
        int secret = 12 - rand() % 24, guess, used = 0;
        do {
            printf("Guess: ");
            scanf("%d", &guess);
            used++;
            if (guess != secret) puts(guess < secret ? "Too low" : "Too high");
        } while (guess != secret && used < 8);
        if (guess == secret) printf("Right, in %d guesses\n", used);
        else puts("You lose.");
        printf("Play again? 1 or 0: ");
        scanf("%d", &again);
    }
}
