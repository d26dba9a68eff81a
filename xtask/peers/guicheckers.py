"""GuiCheckers (PyPI `samuel`) over GTP, at full strength.

`version` answers whether the book works. As published, samuel never finds a position in it:
obook.cpp needs 32-bit keys (`unsigned int`), and board.cpp the hash words the book was made with
(65536a + 256b + c for successive a, b, c of Microsoft's rand, seed 1). Nor does it let a king's
jump pass through its starting square, unless CheckJumpDir lifts the king first.
"""

import argparse
import ctypes
import re
import sys
from pathlib import Path

from samuel import engine

import gtp

DATA = Path(sys.prefix, "share/samuel/data")
DATA_FILES = ("opening.gbk", "2pc.cdb", "3pc.cdb", "4pc.cdb")
CUSTOM_LEVEL = 3
EXPERT_DEPTH = 52

# Most engine calls return one list: the padded board's cells, then these fields.
WINNER, HOP_RESULT, SIDE, JUMP_PATH = 49, 50, 51, 52
REFUSED, FINISHED = 0, 1

# The cells of squares 1 to 32, and back.
ROW_STARTS = (5, 10, 14, 19, 23, 28, 32, 37)
CELLS = {str(n + 1): ROW_STARTS[n // 4] + 3 - n % 4 for n in range(32)}
SQUARES = {cell: square for square, cell in CELLS.items()}
LONGEST_STEP = 5  # in cells


class GuiCheckers:
    name = "GuiCheckers"

    def __init__(self, seconds: float) -> None:
        # strict: without its files the engine would play on, weaker.
        engine.init(*(str((DATA / name).resolve(strict=True)) for name in DATA_FILES))
        engine.setlevel(CUSTOM_LEVEL, EXPERT_DEPTH, 1)
        # setlevel takes whole seconds, so the limit goes straight into its variable.
        self.library = ctypes.CDLL(engine.__file__)
        ctypes.c_float.in_dll(self.library, "fMaxSeconds").value = seconds
        engine.cmove("1")
        searched = ctypes.c_long.in_dll(self.library, "nodes").value > 0
        self.version = "1.05 without book" if searched else "1.05 with book"
        self.clear()

    def resize(self, rows: int, columns: int) -> None:
        if (rows, columns) != (8, 8):
            raise ValueError("unacceptable size")
        self.clear()

    def clear(self) -> None:
        self.position: list[int] = engine.newgame()

    def mover(self) -> int | None:
        return None if self.position[WINNER] else self.position[SIDE] - 1

    def play(self, move: str) -> None:
        path = [CELLS.get(square, 0) for square in re.split("[-x]", move)]
        hops = len(path) - 1
        for made in range(hops):
            result = engine.hmove(path[made], path[made + 1])[HOP_RESULT]
            if result == FINISHED and made + 1 == hops:
                # Replaying the game mends the hash key, which hops leave wrong for the book.
                self.position = engine.next()
                return
            if result in (REFUSED, FINISHED) or made + 1 == hops:
                if made > 0 or result != REFUSED:
                    ctypes.c_int.in_dll(self.library, "g_nDouble").value = 0
                    engine.prev()
                break
        raise ValueError(f"illegal move {move}")

    def generate(self) -> str:
        before = self.position
        side = before[SIDE]
        after = self.position = engine.cmove(str(side))
        path = [cell for cell in after[JUMP_PATH:] if cell]
        if not path:  # only a multiple jump has one
            path = [cell for cell in SQUARES if before[cell] & side and not after[cell]]
            path += [cell for cell in SQUARES if after[cell] and not before[cell]]
        joint = "x" if abs(path[1] - path[0]) > LONGEST_STEP else "-"
        return joint.join(SQUARES[cell] for cell in path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float, help="processor time a move")
    arguments = parser.parse_args()
    replies = gtp.claim_stdout()
    gtp.serve(GuiCheckers(arguments.seconds), replies)
