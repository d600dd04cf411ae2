// check: dinosaur
// says: --answers
#include <stdio.h>

int main(void) {
    int low, high;
    char answer;
    printf("Minimum: ");
    scanf("%d", &low);
    printf("Maximum: ");
    scanf("%d", &high);
    while (low < high) {
        int middle = (low + high) / 2;
        printf("Is your number greater than %d? (y/n) ", middle);
        scanf(" %c", &answer);
        if (answer == 'y') low = middle + 1;
        else high = middle;
    }
    printf("Your number is %d.\n", low);
}
