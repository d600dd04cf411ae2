// check: highlow
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    double secret; int guess, count, again;
    srand(time(NULL));
    do {
        secret = rand()/(double)RAND_MAX*99+1;
        count = 0;
        do {
            printf("Your guess: ");
            scanf("%d", &guess);
            count++;
            if (guess < secret) printf("Higher!\n");
            else if (guess > secret) printf("Lower!\n");
        } while (guess != secret);
        printf("You needed %d guesses.\n", count);
        printf("Play again? (1 = yes, 0 = no) ");
        scanf("%d", &again);
    } while (again == 1);
    return 0;
}
