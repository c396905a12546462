/* Sizes are built in. With -DCOMPILED_IN, so is the input. */
#include <stdio.h>

int main(int argc, char **argv) {
    static char text[4096]
#ifdef COMPILED_IN
        =
#include "input.h"
#endif
        ;
#ifndef COMPILED_IN
    FILE *file = argc > 1 ? fopen(argv[1], "r") : stdin;
    if (!file || !fread(text, 1, sizeof text, file)) return 1;
#endif
    static long long pairs[41][128][128], letters[128];
    for (int i = 0; i < 20; i++) letters[(int)text[i]]++;
    for (int i = 0; i < 19; i++) pairs[0][(int)text[i]][(int)text[i + 1]]++;
    for (int step = 1; step <= 40; step++) {
        for (char *rule = text + 22; rule < text + 822; rule += 8) {
            int a = rule[0], b = rule[1], c = rule[6];
            long long n = pairs[step - 1][a][b];
            pairs[step][a][c] += n, pairs[step][c][b] += n, letters[c] += n;
        }
        long long most = 0, least = 1LL << 62;
        for (int a = 0; a < 128; a++) {
            if (letters[a] > most) most = letters[a];
            if (letters[a] && letters[a] < least) least = letters[a];
        }
        if (step == 10 || step == 40) printf("ret=%lld\n", most - least);
    }
}
