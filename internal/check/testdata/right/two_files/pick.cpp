#include <cstdlib>
#include "pick.h"

int pick(int size) {
    const double steps = RAND_MAX + 1.0;
    return (rand() + rand() / steps) / steps * size;
}
