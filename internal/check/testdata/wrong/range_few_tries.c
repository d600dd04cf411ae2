// check: highlow --range 1..40 --tries 5 --again none
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 40, guess;
    for (int used = 1; used <= 5; used++) {
        printf(used == 5 ? "Last chance: " : "%d tries left. Guess: ", 6 - used);
        scanf("%d", &guess);
        if (guess == secret) {
            printf("Just right! That took %d tries, with %d to spare.\n", used, 5 - used);
            return 0;
        }
        printf(guess < secret ? "Too low.\n" : "Too high.\n");
    }
    printf("You lose. It was %d.\n", secret);
    return 0;
}
