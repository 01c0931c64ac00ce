import java.util.Arrays;
import java.util.Scanner;

/** Reads n, and prints the first three solutions and the total, as a judge asks. */
public class Main {
    static int total = 0;

    static void search(int[] queens, int row) {
        if (row == queens.length) {
            if (++total <= 3) System.out.println(Arrays.toString(queens));
            return;
        }
        for (queens[row] = 1; queens[row] <= queens.length; queens[row]++) {
            boolean safe = true;
            for (int up = 0; up < row; up++) {
                int apart = Math.abs(queens[up] - queens[row]);
                safe &= apart != 0 && apart != row - up;
            }
            if (safe) search(queens, row + 1);
        }
    }

    public static void main(String[] arguments) {
        search(new int[new Scanner(System.in).nextInt()], 0);
        System.out.println(total);
    }
}
