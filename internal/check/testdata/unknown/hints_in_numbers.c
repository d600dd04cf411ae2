// check: highlow --again none
// says: work out its hints\.$
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1, low = 1, high = 100, guess;
    for (;;) {
        printf("Guess between %d and %d: ", low, high);
        if (scanf("%d", &guess) != 1 || guess == secret) break;
        if (guess < secret) low = guess;
        else high = guess;
    }
    puts("Yes!");
}
