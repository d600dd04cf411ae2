// check: highlow --again y/n
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

void main() {
    int random, n, tries;
    char key;
    system("cls");
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 10);
    printf("*** NUMBER HUNT 2000 ***\nPress any key to begin . . .");
    getch();
top:
    srand(time(0));
    random = 1 + rand() % 100;
    for (tries = 1;; tries++) {
        printf("\nShot #%d: ", tries);
        scanf_s("%d", &n);
        Sleep(700);
        if (n == random) break;
        printf("%d is %s the target", n, n < random ? "under" : "over");
    }
    printf("Game over %d guesses!\nAnother go (y/n)?", tries);
    key = getch();
    if (key == 'y') goto top;
    system("pause");
}
