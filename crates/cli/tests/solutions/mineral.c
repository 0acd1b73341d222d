/* A recursive solution. The benchmark also times the testing tools with it. */
#include <stdio.h>
#include <string.h>

enum { SIDE = 102 };
static char cave[SIDE][SIDE], standing[SIDE][SIDE];
static int rows, cols;

static void stand(int row, int col) {
    if (row < 0 || col < 0 || cave[row][col] != 'x' || standing[row][col]) return;
    standing[row][col] = 1;
    stand(row - 1, col), stand(row + 1, col), stand(row, col - 1), stand(row, col + 1);
}

static int is_loose(int row, int col) { return cave[row][col] == 'x' && !standing[row][col]; }

static void fall(void) {
    memset(standing, 0, sizeof standing[0] * (size_t)rows);
    for (int col = 0; col < cols; col++) stand(rows - 1, col);
    int drop = rows;
    for (int col = 0; col < cols; col++)
        for (int row = rows - 1, ground = rows; row >= 0; row--) {
            if (standing[row][col]) ground = row;
            if (is_loose(row, col) && ground - row - 1 < drop) drop = ground - row - 1;
        }
    for (int row = rows - 1; row >= 0 && drop < rows; row--)
        for (int col = 0; col < cols; col++)
            if (is_loose(row, col)) cave[row][col] = '.', cave[row + drop][col] = 'x';
}

int main(void) {
    int throws, height;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%100s", cave[row]) != 1) return 1;
    if (scanf("%d", &throws) != 1) return 1;
    for (int throw = 0; throw < throws && scanf("%d", &height) == 1; throw++) {
        char *hit = (throw % 2 ? strrchr : strchr)(cave[rows - height], 'x');
        if (hit) *hit = '.', fall();
    }
    for (int row = 0; row < rows; row++) puts(cave[row]);
}
