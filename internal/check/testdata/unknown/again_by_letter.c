// check: highlow
// says: --again
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int secret, guess, count;
    char again;
    srand(time(NULL));
    do {
        secret = rand() % 100 + 1;
        count = 0;
        do {
            printf("Your guess: ");
            scanf("%d", &guess);
            count++;
            if (guess < secret) printf("Higher!\n");
            else if (guess > secret) printf("Lower!\n");
        } while (guess != secret);
        printf("You needed %d guesses.\n", count);
        printf("Play again? (y/n) ");
        scanf(" %c", &again);
    } while (again != 'n');
    return 0;
}
