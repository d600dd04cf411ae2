// check: highlow --range 1..10 --again none
#include <stdio.h>

main() {
    int secret = draw(10), guess, count = 1;
    while (guess = ask(), guess != secret) {
        hint(guess, secret);
        count++;
    }
    printf("Yes, in %d guesses\n", count);
}

draw(most) {
    srand(time(0));
    return rand() % most + 1;
}

ask() {
    int guess;
    printf("Guess: ");
    scanf("%d", &guess);
    return guess;
}

hint(guess, secret) {
    puts(guess < secret ? "Too low" : "Too high");
    return;
}
