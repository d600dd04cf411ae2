// check: highlow
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int nochmal = 1, tipp;
    srand(time(NULL));
    while (nochmal) {
        int zahl = rand() % 100 + 1, n = 0;
        do {
            printf("Tipp> ");
            scanf("%d", &tipp);
            n++;
            if (tipp != zahl && n < 6) puts(tipp < zahl ? "zu klein" : "zu gross");
        } while (tipp != zahl && n < 6);
        if (tipp == zahl) printf("Treffer nach %d Versuchen\n", n);
        else printf("Ende, es war %d\n", zahl);
        printf("Weiter 1/0> ");
        scanf("%d", &nochmal);
    }
}
