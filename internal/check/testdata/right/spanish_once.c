// check: highlow --range 1..20 --again none
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    srand(time(NULL));
    int oculto = rand() % 20 + 1, n = 0, intentos = 0;
    puts("Adivina: del 1 al 20");
    while (scanf("%d", &n) == 1 && (intentos++, n != oculto))
        puts(n > oculto ? "Te pasaste" : "Te falta");
    printf("¡Olé! Era el %d. Intentos: %d\n", oculto, intentos);
    return 7;
}
