/* Stands in for windows.h, conio.h and their kin. Colours, sounds and pauses do nothing. */
#ifndef HIGHLOW_WINDOWS_H
#define HIGHLOW_WINDOWS_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;

enum { STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, CP_UTF8 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif

static inline void Sleep(DWORD milliseconds) {}
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { return 1; }
static inline HANDLE GetStdHandle(int which) { return 0; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
static inline BOOL SetConsoleTitle(const char *title) { return 1; }
static inline BOOL SetConsoleOutputCP(int page) { return 1; }
static inline BOOL SetConsoleCP(int page) { return 1; }

/* A key is a line of its own, whatever scanf has left unread. */
static inline int highlow_key(void) {
    char line[200] = "";
    FILE *keyboard = fopen("/dev/tty", "r");
    fflush(stdout);
    if (keyboard) {
        fgets(line, sizeof line, keyboard);
        fclose(keyboard);
    }
    return line[0] == '\n' ? '\r' : line[0];
}

#define getch highlow_key
#define getche highlow_key
#define _getch highlow_key
#define _getche highlow_key

#endif
