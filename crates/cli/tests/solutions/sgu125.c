/* Backtracking over the digits, cell by cell. A cell is tested once its neighbours are all set. */
#include <stdio.h>

static int side, counts[3][3], digits[3][3];

static int is_greater(int row, int col, int digit) {
    if (row < 0 || row >= side) return 0;
    if (col < 0 || col >= side) return 0;
    return digits[row][col] > digit;
}

static int holds(int row, int col) {
    int digit = digits[row][col], greater = 0;
    greater += is_greater(row - 1, col, digit);
    greater += is_greater(row + 1, col, digit);
    greater += is_greater(row, col - 1, digit);
    greater += is_greater(row, col + 1, digit);
    return greater == counts[row][col];
}

static int fill(int cell) {
    if (cell == side * side) return holds(side - 1, side - 1);
    int row = cell / side, col = cell % side;
    for (int digit = 0; digit < 9; digit++) {
        digits[row][col] = digit;
        if (row > 0 && !holds(row - 1, col)) continue;
        if (row == side - 1 && col > 0 && !holds(row, col - 1)) continue;
        if (fill(cell + 1)) return 1;
    }
    return 0;
}

int main(void) {
    if (scanf("%d", &side) != 1) return 1;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            if (scanf("%d", &counts[row][col]) != 1) return 1;
    if (!fill(0)) return puts("NO SOLUTION") < 0;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            printf("%d%c", digits[row][col], col + 1 < side ? ' ' : '\n');
}
