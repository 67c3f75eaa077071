import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;

/**
 * A starter bot: javac Bot.java, then gridplay match dots --p1 'cmd:java Bot' --p2 random
 *
 * <p>Change choose. The boards below it know the rules, so a search needs no coordinates:
 *
 * <pre>
 * for (String move : board.legalMoves()) {
 *     board.play(move);
 *     // look at board.scores and board.turn, or search deeper
 *     board.undo();
 * }
 * </pre>
 */
public class Bot {
    /** Returns one of the legal moves. Make this cleverer. */
    static String choose(Board board) {
        List<String> legal = board.legalMoves();
        return legal.get(new Random().nextInt(legal.size()));
    }

    /** A game in progress. Player 1 is 0, and Player 2 is 1. */
    abstract static class Board {
        /** A place is ROW * row + column, both counted from 1. */
        static final int ROW = 100;

        int turn = 0;
        final int[] scores = {0, 0};
        /** Every move of the game, in reading order. */
        final Map<String, Integer> places = new LinkedHashMap<>();
        final Set<Integer> taken = new HashSet<>();
        /** Each move so far, the last on top: its place, who made it and what it scored. */
        final Deque<int[]> history = new ArrayDeque<>();

        /** Whether the player to move may take this place, if it is free. */
        abstract boolean allows(int place);

        /** What a legal move would score. */
        abstract int points(String move);

        /** Whether scoring these points gives another turn. */
        abstract boolean movesAgain(int points);

        /** There are none once the game is over. */
        List<String> legalMoves() {
            List<String> legal = new ArrayList<>();
            places.forEach((move, place) -> {
                if (!taken.contains(place) && allows(place)) legal.add(move);
            });
            return legal;
        }

        /** Plays a legal move. */
        void play(String move) {
            int place = places.get(move), points = points(move);
            history.push(new int[] {place, turn, points});
            taken.add(place);
            scores[turn] += points;
            if (!movesAgain(points)) turn = 1 - turn;
        }

        /** Takes back the last move. */
        void undo() {
            int[] last = history.pop();
            taken.remove(last[0]);
            turn = last[1];
            scores[turn] -= last[2];
        }
    }

    /** Dots, lines and boxes share one grid: the box b2 has the sides b1, a2, c2, b3. */
    static class Dots extends Board {
        static final int[] AROUND = {-ROW, -1, 1, ROW};

        final Set<Integer> boxes = new HashSet<>();

        Dots(String text) {
            String[] parts = text.split("/"), size = parts[0].split("x");
            int width = Integer.parseInt(size[0]), height = Integer.parseInt(size[1]);
            for (int row = 1; row <= 2 * height + 1; row++) {
                for (int column = 1; column <= 2 * width + 1; column++) {
                    String letters = (column > 26 ? "a" : "") + (char) ('a' + (column - 1) % 26);
                    if ((row + column) % 2 == 1) places.put(letters + row, ROW * row + column);
                    else if (row % 2 == 0) boxes.add(ROW * row + column);
                }
            }
            for (int i = 1; i < parts.length; i++) taken.add(places.get(parts[i]));
        }

        /** The one or two boxes that have this line as a side. */
        List<Integer> boxesBeside(String line) {
            List<Integer> beside = new ArrayList<>();
            int place = places.get(line);
            for (int step : AROUND) if (boxes.contains(place + step)) beside.add(place + step);
            return beside;
        }

        /** How many of its four sides are drawn. */
        int sides(int box) {
            int sides = 0;
            for (int step : AROUND) if (taken.contains(box + step)) sides++;
            return sides;
        }

        @Override
        boolean allows(int place) {
            return true;
        }

        @Override
        int points(String move) {
            int closed = 0;
            for (int box : boxesBeside(move)) if (sides(box) == 3) closed++;
            return closed;
        }

        @Override
        boolean movesAgain(int points) {
            return points > 0;
        }
    }

    /** Classic MaxIt is the one whose board has a marker. */
    static class MaxIt extends Board {
        static final int NOWHERE = 0;

        final Map<String, Integer> values = new HashMap<>();
        /** Where it starts. */
        int marker = NOWHERE;

        MaxIt(String text) {
            String[] rows = text.split("/");
            for (int row = 1; row <= rows.length; row++) {
                String[] cells = rows[row - 1].split(",");
                for (int column = 1; column <= cells.length; column++) {
                    if (cells[column - 1].equals("*")) {
                        marker = ROW * row + column;
                    } else {
                        places.put(row + "," + column, ROW * row + column);
                        values.put(row + "," + column, Integer.parseInt(cells[column - 1]));
                    }
                }
            }
        }

        @Override
        boolean allows(int place) {
            int last = history.isEmpty() ? marker : history.peek()[0];
            if (last == NOWHERE) return true;
            boolean inRow = place / ROW == last / ROW, inColumn = place % ROW == last % ROW;
            if (marker == NOWHERE) return inRow || inColumn;
            return turn == 0 ? inRow : inColumn;
        }

        @Override
        int points(String move) {
            return values.get(move);
        }

        @Override
        boolean movesAgain(int points) {
            return false;
        }
    }

    /** The board after a record, such as "dots 1x1 b1 a2". */
    static Board read(String record) {
        String[] words = record.split(" ");
        Board board = words[0].equals("dots") ? new Dots(words[1]) : new MaxIt(words[1]);
        for (int i = 2; i < words.length; i++) board.play(words[i]);
        return board;
    }

    public static void main(String[] args) {
        // Each turn brings one line, such as "dots 1x1 b1 a2<tab>c2 b3".
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String record = input.nextLine().split("\t")[0];
            // Print anything else to System.err.
            System.out.println(choose(read(record)));
        }
    }
}
