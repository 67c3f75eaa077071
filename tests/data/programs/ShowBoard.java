import java.util.List;
import java.util.Scanner;

/** For each record, prints the starter's board after it and after each undo. */
public class ShowBoard {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            Bot.Board board = Bot.read(input.nextLine());
            while (true) {
                List<String> legal = board.legalMoves();
                StringBuilder line = new StringBuilder(legal.isEmpty() ? "over" : "" + board.turn);
                for (int score : board.scores) line.append(' ').append(score);
                for (String move : legal) line.append(' ').append(move).append('=').append(board.points(move));
                System.out.println(line);
                if (board.history.isEmpty()) break;
                board.undo();
            }
        }
    }
}
