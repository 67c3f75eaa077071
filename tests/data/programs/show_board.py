"""For each record, prints the starter's board after it and after each undo."""

import sys

import bot

for record in sys.stdin:
    board = bot.read(record)
    while True:
        legal = board.legal_moves()
        turn = board.turn if legal else "over"
        print(turn, *board.scores, *(f"{move}={board.points(move)}" for move in legal))
        if not board.history:
            break
        board.undo()
