// check: digits
// says: --menu
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int level, count = 0;
    long secret = 0, guess;
    srand(time(NULL));
    printf("3, 6 or 9 digits? ");
    scanf("%d", &level);
    for (int i = 0; i < level / 3 || i == 0; i++) secret = secret * 1000 + rand() % 1000;
    do {
        printf("Guess: ");
        scanf("%ld", &guess);
        count++;
        if (guess != secret) puts(guess > secret ? "Too high" : "Too low");
    } while (guess != secret);
    printf("Found in %d guesses\n", count);
}
