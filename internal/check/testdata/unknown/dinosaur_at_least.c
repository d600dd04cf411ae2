// check: dinosaur --range 0..63 --answers 0/1/0
// says: what the flags describe
#include <stdio.h>

int main() {
    int found = 0, answer, question = 1;
    puts("Think of 0 to 63 and press Enter when ready.");
    getchar();
    for (int bit = 32; bit > 0; bit /= 2) {
        printf("Question %d: is it at least %d? 1 for yes, 0 for no\n", question++, found + bit);
        scanf("%d", &answer);
        found += answer * bit;
    }
    printf("%d!\n", found);
}
