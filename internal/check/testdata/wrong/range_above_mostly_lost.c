// check: highlow --range 1..10 --tries 3 --again none --skip count
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 20 + 1, guess;
    for (int left = 3; left > 0; left--) {
        printf("Pick a number: ");
        scanf("%d", &guess);
        if (guess == secret) {
            puts("Well done!");
            return 0;
        }
        puts(guess < secret ? "My number is higher." : "My number is lower.");
    }
    puts("The end.");
    return 0;
}
