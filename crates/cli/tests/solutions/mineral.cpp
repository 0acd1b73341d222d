// A recursive solution that reads files on its author's machine.
#include <bits/stdc++.h>
using namespace std;

static int rows, cols;
static string cave[100];
static bool stands[100][100];

static void stand(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    if (cave[row][col] != 'x' || stands[row][col]) return;
    stands[row][col] = true;
    stand(row - 1, col), stand(row + 1, col), stand(row, col - 1), stand(row, col + 1);
}

int main() {
#ifndef ONLINE_JUDGE
    if (!freopen("input.txt", "r", stdin) + !freopen("output.txt", "w", stdout)) return 0;
#endif
    int throws = 0;
    cin >> rows >> cols;
    for (int row = 0; row < rows; row++) cin >> cave[row];
    cin >> throws;
    for (int turn = 0; turn < throws; turn++) {
        int height = 0;
        cin >> height;
        string &line = cave[rows - height];
        const size_t hit = turn % 2 ? line.rfind('x') : line.find('x');
        if (hit == string::npos) continue;
        line[hit] = '.';
        memset(stands, 0, sizeof stands);
        for (int col = 0; col < cols; col++) stand(rows - 1, col);
        vector<pair<int, int>> loose;
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++)
                if (cave[row][col] == 'x' && !stands[row][col]) loose.push_back({row, col}), cave[row][col] = '.';
        int drop = rows;
        for (auto [row, col] : loose) {
            int free = 0;
            while (row + free + 1 < rows && cave[row + free + 1][col] == '.') free++;
            drop = min(drop, free);
        }
        for (auto [row, col] : loose) cave[row + drop][col] = 'x';
    }
    for (int row = 0; row < rows; row++) cout << cave[row] << '\n';
}
