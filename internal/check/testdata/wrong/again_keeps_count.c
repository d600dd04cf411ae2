// check: highlow
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int secret, guess, count = 0, again;
    srand(time(NULL));
    do {
        secret = rand() % 100 + 1;
        do {
            printf("Your guess: ");
            scanf("%d", &guess);
            count++;
            if (guess < secret) printf("Higher!\n");
            else if (guess > secret) printf("Lower!\n");
        } while (guess != secret);
        printf("You needed %d guesses this round.\n", count);
        printf("Play again? (1 = yes, 0 = no) ");
        scanf("%d", &again);
    } while (again == 1);
    return 0;
}
