"""The GTP version 2 loop that the adapters share.

`b` is the side that moves first in every game. Games begin at the standard start.
"""

import os
import sys
from typing import Protocol, TextIO

COLOURS = {"b": 0, "black": 0, "w": 1, "white": 1}


class Engine(Protocol):
    """A method that refuses raises ValueError and leaves the game as it was."""

    name: str
    version: str

    def resize(self, rows: int, columns: int) -> None: ...

    def clear(self) -> None: ...

    def mover(self) -> int | None:
        """0 for the side that moved first, 1 for the other, None once the game is over."""

    def play(self, move: str) -> None: ...

    def generate(self) -> str:
        """Chooses a move and plays it."""


def claim_stdout() -> TextIO:
    """Returns the real stdout, and sends whatever native code prints there to stderr."""
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    return replies


def serve(engine: Engine, replies: TextIO) -> None:
    for line in sys.stdin:
        words = line.partition("#")[0].lower().split()
        if not words:
            continue
        number = words.pop(0) if words[0].isdigit() else ""
        try:
            reply = f"={number} {answer(engine, words)}"
        except ValueError as error:
            reply = f"?{number} {error}"
        print(reply, end="\n\n", file=replies, flush=True)
        if words == ["quit"]:
            return


def answer(engine: Engine, words: list[str]) -> str:
    match words:
        case ["protocol_version"]:
            return "2"
        case ["name"]:
            return engine.name
        case ["version"]:
            return engine.version
        case ["boardsize", *sides] if len(sides) in (1, 2):
            engine.resize(int(sides[0]), int(sides[-1]))
        case ["clear_board"]:
            engine.clear()
        case ["play", colour, move]:
            check_turn(engine, colour)
            engine.play(move)
        case ["genmove", colour]:
            check_turn(engine, colour)
            return engine.generate()
        case ["quit"]:
            pass
        case _:
            raise ValueError("unknown command")
    return ""


def check_turn(engine: Engine, colour: str) -> None:
    mover = engine.mover()
    if mover is None:
        raise ValueError("the game is over")
    if COLOURS.get(colour) != mover:
        raise ValueError(f"{'bw'[mover]} is to move, not {colour}")
