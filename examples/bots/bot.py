"""A starter bot: gridplay match dots --p1 'cmd:python3 bot.py' --p2 random

Change `choose`. The boards below it know the rules, so a search needs no coordinates:

    for move in board.legal_moves():
        board.play(move)
        ...  # look at board.scores and board.turn, or search deeper
        board.undo()
"""

from __future__ import annotations

import random
import sys
from abc import ABC, abstractmethod

Place = tuple[int, int]  # a row and a column, counted from 1


def choose(board: Board) -> str:
    """Returns one of the legal moves. Make this cleverer."""
    return random.choice(board.legal_moves())


class Board(ABC):
    """A game in progress. Player 1 is 0, and Player 2 is 1."""

    def __init__(self) -> None:
        self.turn = 0
        self.scores = [0, 0]
        self.places: dict[str, Place] = {}  # every move of the game, in reading order
        self.taken: set[Place] = set()
        # Each move so far, with who made it and what it scored.
        self.history: list[tuple[Place, int, int]] = []

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """There are none once the game is over."""

    @abstractmethod
    def points(self, move: str) -> int:
        """What a legal move would score."""

    def moves_again(self, points: int) -> bool:
        """Whether scoring these points gives another turn."""
        return False

    def play(self, move: str) -> None:
        """Plays a legal move."""
        place, points = self.places[move], self.points(move)
        self.history.append((place, self.turn, points))
        self.taken.add(place)
        self.scores[self.turn] += points
        if not self.moves_again(points):
            self.turn = 1 - self.turn

    def undo(self) -> None:
        """Takes back the last move."""
        place, self.turn, points = self.history.pop()
        self.taken.remove(place)
        self.scores[self.turn] -= points


class Dots(Board):
    """Dots, lines and boxes share one grid: the box b2 has the sides b1, a2, c2, b3."""

    def __init__(self, text: str) -> None:
        super().__init__()
        size, *drawn = text.split("/")
        width, height = map(int, size.split("x"))
        self.boxes: set[Place] = set()
        for row in range(1, 2 * height + 2):
            for column in range(1, 2 * width + 2):
                letters = "a" * (column > 26) + chr(ord("a") + (column - 1) % 26)
                if (row + column) % 2 == 1:
                    self.places[f"{letters}{row}"] = (row, column)
                elif row % 2 == 0:
                    self.boxes.add((row, column))
        self.taken.update(self.places[line] for line in drawn)

    def legal_moves(self) -> list[str]:
        return [line for line, place in self.places.items() if place not in self.taken]

    def boxes_beside(self, line: str) -> list[Place]:
        """The one or two boxes that have this line as a side."""
        return [box for box in around(self.places[line]) if box in self.boxes]

    def sides(self, box: Place) -> int:
        """How many of its four sides are drawn."""
        return sum(side in self.taken for side in around(box))

    def points(self, move: str) -> int:
        return sum(self.sides(box) == 3 for box in self.boxes_beside(move))

    def moves_again(self, points: int) -> bool:
        return points > 0


class MaxIt(Board):
    """Classic MaxIt is the one whose board has a marker."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.values: dict[str, int] = {}
        self.marker: Place | None = None  # where it starts
        for row, cells in enumerate(text.split("/"), 1):
            for column, cell in enumerate(cells.split(","), 1):
                if cell == "*":
                    self.marker = (row, column)
                else:
                    self.places[f"{row},{column}"] = (row, column)
                    self.values[f"{row},{column}"] = int(cell)

    def legal_moves(self) -> list[str]:
        free = [move for move, place in self.places.items() if place not in self.taken]
        return [move for move in free if self.is_in_line(self.places[move])]

    def is_in_line(self, square: Place) -> bool:
        last = self.history[-1][0] if self.history else self.marker
        if last is None:
            return True
        in_row, in_column = square[0] == last[0], square[1] == last[1]
        if self.marker is None:
            return in_row or in_column
        return in_row if self.turn == 0 else in_column

    def points(self, move: str) -> int:
        return self.values[move]


def around(place: Place) -> list[Place]:
    row, column = place
    return [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]


def read(record: str) -> Board:
    """The board after a record, such as "dots 1x1 b1 a2"."""
    game, text, *played = record.split()
    board = Dots(text) if game == "dots" else MaxIt(text)
    for move in played:
        board.play(move)
    return board


def main() -> None:
    # Each turn brings one line, such as "dots 1x1 b1 a2<tab>c2 b3".
    for line in sys.stdin:
        record = line.split("\t")[0]
        # Without flush, the move would wait in a buffer. Print anything else to sys.stderr.
        print(choose(read(record)), flush=True)


if __name__ == "__main__":
    main()
