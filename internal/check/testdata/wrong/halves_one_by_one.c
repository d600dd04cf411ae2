// check: dinosaur
#include <stdio.h>

int main(void) {
    int low, high;
    char answer;
    printf("Minimum: ");
    scanf("%d", &low);
    printf("Maximum: ");
    scanf("%d", &high);
    while (low < high) {
        int middle = low;
        printf("Is your number greater than %d? (Y/N) ", middle);
        scanf(" %c", &answer);
        if (answer == 'Y') low = middle + 1;
        else high = middle;
    }
    printf("Your number is %d.\n", low);
}
