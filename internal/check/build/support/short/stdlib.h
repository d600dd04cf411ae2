/* The system's header, with the RAND_MAX of the rand() in standins.c. */
#include_next <stdlib.h>
#undef RAND_MAX
#define RAND_MAX 32767
