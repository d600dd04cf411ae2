/* What compilers on Windows give without being asked. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <limits>
#include <string>
#endif

#ifndef _WIN32
#define scanf_s scanf
#define printf_s printf
#endif

/* These names are free on Windows, and taken here. */
#define random student_random
#define index student_index

#define clrscr() ((void)0)
