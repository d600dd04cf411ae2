// check: digits --menu e/m/h
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include "pick.h"

int main() {
    srand(time(nullptr));
    while (true) {
        char level;
        printf("(e) three digits, (m) six, (h) nine, (q) quit: ");
        if (scanf(" %c", &level) != 1 || level == 'q') return 0;
        int secret = pick(level == 'e' ? 1000 : level == 'm' ? 1000000 : 1000000000), guess, count = 1;
        printf("Go on, then: ");
        for (; scanf("%d", &guess) == 1 && guess != secret; count++)
            printf(guess < secret ? "Try a greater number: " : "Try a smaller number: ");
        printf("%d it is, on attempt %d\n", secret, count);
    }
}
