import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** MaxIt as the assignment asks for it. Each argument switches on one fault. */
public final class MaxIt {
    private static final int SIDE = 5;

    // Every run is the same, so that a test's result is too.
    private final Random random = new Random(1);
    private final Scanner input = new Scanner(System.in);
    private final int[][] board = new int[SIDE][SIDE];
    private final int[] scores = new int[2];
    private final List<String> faults;
    private int[] last;

    private MaxIt(List<String> faults) {
        this.faults = faults;
        for (int[] row : board) {
            Arrays.setAll(row, column -> 1 + random.nextInt(30));
        }
    }

    public static void main(String[] arguments) {
        new MaxIt(List.of(arguments)).play();
    }

    private void play() {
        show();
        for (int mover = 0; !legalMoves().isEmpty(); mover = 1 - mover) {
            last = mover == 0 ? ask() : choose();
            scores[faults.contains("score") ? 0 : mover] += board[last[0]][last[1]];
            board[last[0]][last[1]] = 0;
            show();
        }
        String winner = "Player " + (scores[0] > scores[1] ? 1 : 2) + " Wins";
        System.out.println("Game Over! " + (scores[0] == scores[1] ? "Draw Game" : winner));
    }

    private int[] ask() {
        while (true) {
            System.out.println("Your move:");
            if (input.hasNextInt()) {
                int row = input.nextInt() - 1;
                int column = input.nextInt() - 1;
                if (isAllowed(row, column)) {
                    return new int[] {row, column};
                }
            } else if (!faults.contains("word")) {
                // Without this the word stays unread, and the loop goes round for ever.
                input.nextLine();
            }
            System.out.println("Invalid Move!");
        }
    }

    private boolean isAllowed(int row, int column) {
        boolean isOnBoard = row >= 0 && row < SIDE && column >= 0 && column < SIDE;
        return (isOnBoard || faults.contains("off-board"))
                && (board[row][column] > 0 || faults.contains("taken"))
                && isInLine(row, column);
    }

    private int[] choose() {
        List<int[]> moves = legalMoves();
        int[] move = moves.get(random.nextInt(moves.size()));
        System.out.println("Computer moves: " + (move[0] + 1) + " " + (move[1] + 1));
        return move;
    }

    private boolean isInLine(int row, int column) {
        return last == null || row == last[0] || column == last[1];
    }

    private List<int[]> legalMoves() {
        List<int[]> moves = new ArrayList<>();
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                if (board[row][column] > 0 && isInLine(row, column)) {
                    moves.add(new int[] {row, column});
                }
            }
        }
        return moves;
    }

    /** Lines the board up with spaces, where the sample has tabs. */
    private void show() {
        System.out.printf("%nPlayer 1: %d  Player 2: %d%n", scores[0], scores[1]);
        System.out.println("        1   2   3   4   5");
        System.out.println(last == null ? "" : " ".repeat(8 + 4 * last[1]) + "*");
        for (int row = 0; row < SIDE; row++) {
            System.out.print((row + 1) + (last != null && last[0] == row ? " ***" : "    "));
            for (int value : board[row]) {
                System.out.printf("%4d", value);
            }
            System.out.println();
        }
    }
}
