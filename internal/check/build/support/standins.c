/* Linked into every C and C++ program. Each function is weak, so a student's own of that name wins. */
#include <stdint.h>
#include <sys/time.h>
#include <time.h>

#define WEAK __attribute__((weak))

/* Every launch is at another moment, and every call a second later, as when a person plays.
   Otherwise quick games would all get the same seed. */
WEAK time_t time(time_t *result) {
    static time_t now;
    if (now == 0) {
        struct timeval real;
        gettimeofday(&real, 0);
        now = real.tv_sec + real.tv_usec;
    }
    now++;
    if (result) {
        *result = now;
    }
    return now;
}

WEAK unsigned sleep(unsigned seconds) { return 0; }
WEAK int usleep(unsigned microseconds) { return 0; }
WEAK int nanosleep(const struct timespec *length, struct timespec *left) { return 0; }

#ifdef SHORT_RAND
static uint64_t state = 1;

WEAK void srand(unsigned seed) { state = seed; }

/* Fifteen bits of SplitMix64, in which near seeds give unrelated numbers. */
WEAK int rand(void) {
    uint64_t bits = state += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return (int)(bits >> 49);
}
#endif
