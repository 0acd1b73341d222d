package boj.gold;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** A recursive solution, with a package and a class that is not named like its file. */
public class 미네랄_2933 {
    static int rows;
    static int cols;
    static char[][] cave;
    static boolean[][] stands;

    static void stand(int row, int col) {
        if (row < 0 || row >= rows || col < 0 || col >= cols) return;
        if (cave[row][col] != 'x' || stands[row][col]) return;
        stands[row][col] = true;
        stand(row - 1, col);
        stand(row + 1, col);
        stand(row, col - 1);
        stand(row, col + 1);
    }

    static void fall() {
        stands = new boolean[rows][cols];
        for (int col = 0; col < cols; col++) stand(rows - 1, col);
        List<int[]> loose = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (cave[row][col] != 'x' || stands[row][col]) continue;
                loose.add(new int[] {row, col});
                cave[row][col] = '.';
            }
        }
        int drop = rows;
        for (int[] cell : loose) {
            int free = 0;
            while (cell[0] + free + 1 < rows && cave[cell[0] + free + 1][cell[1]] == '.') free++;
            drop = Math.min(drop, free);
        }
        for (int[] cell : loose) cave[cell[0] + drop][cell[1]] = 'x';
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        rows = input.nextInt();
        cols = input.nextInt();
        cave = new char[rows][];
        for (int row = 0; row < rows; row++) cave[row] = input.next().toCharArray();
        for (int turn = 0, turns = input.nextInt(); turn < turns; turn++) {
            char[] line = cave[rows - input.nextInt()];
            String text = new String(line);
            int hit = turn % 2 == 0 ? text.indexOf('x') : text.lastIndexOf('x');
            if (hit < 0) continue;
            line[hit] = '.';
            fall();
        }
        for (char[] line : cave) System.out.println(line);
    }
}
