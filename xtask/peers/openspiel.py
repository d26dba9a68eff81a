"""OpenSpiel (PyPI `open_spiel`) as an opponent and as a rules oracle, in Tavola's notation."""

import argparse
import json
import random
import time
from importlib.metadata import version

import pyspiel

import gtp

MCTS_SIDES = {"hex": 11, "breakthrough": 8}  # of the default board
UCT_CONSTANT = 2.0  # as in OpenSpiel's own examples
MEMORY_MB = 1000
RATE_SECONDS = 2.0


def start(game: str, rows: int, columns: int) -> pyspiel.State:
    if game == "hex" and min(rows, columns) >= 2 and columns <= 26:
        parameters = {"num_rows": rows, "num_cols": columns}
    elif game == "breakthrough" and rows >= 6 and 2 <= columns <= 26:
        # Under 6 rows OpenSpiel gives each side one row of pawns, which is another game.
        parameters = {"rows": rows, "columns": columns}
    elif game in ("checkers", "othello") and (rows, columns) == (8, 8):
        parameters = {}
    else:
        raise ValueError("unacceptable size")
    return pyspiel.load_game(game, parameters).new_initial_state()


def notation(state: pyspiel.State, action: int) -> str:
    game = state.get_game()
    text: str = state.action_to_string(action)
    match game.get_type().short_name:
        case "checkers":
            joint = "x" if abs(int(text[1]) - int(text[3])) == 2 else "-"
            return f"{checkers_square(text[:2])}{joint}{checkers_square(text[2:])}"
        case "breakthrough":
            # OpenSpiel's first mover starts at the top. A row is one character, even past 9.
            top = game.get_parameters()["rows"] + ord("1")
            joint = "x" if text.endswith("*") else "-"
            return f"{text[0]}{top - ord(text[1])}{joint}{text[2]}{top - ord(text[3])}"
    return text


def checkers_square(cell: str) -> int:
    """OpenSpiel's first mover starts at the bottom: g1 is square 1 and a1 is square 4."""
    return 4 * int(cell[1]) - (ord(cell[0]) - ord("a")) // 2


def whole_moves(state: pyspiel.State) -> dict[str, pyspiel.State]:
    """Each legal move and the state after it, with the hops of a multiple jump joined."""
    moves = {}
    for action in state.legal_actions():
        move, after = notation(state, action), state.child(action)
        if after.current_player() == state.current_player():
            for rest, end in whole_moves(after).items():
                moves[move + rest[rest.index("x") :]] = end
        else:
            moves[move] = after
    return moves


def random_game(game: str, rows: int, columns: int, dice: random.Random) -> dict[str, object]:
    state = start(game, rows, columns)
    turns = []
    while not state.is_terminal():
        moves = whole_moves(state)
        legal = sorted(moves)
        played = dice.choice(legal)
        turns.append({"legal": legal, "played": played})
        state = moves[played]
    winner = next((player for player in (0, 1) if state.returns()[player] > 0), None)
    # OpenSpiel draws checkers by a rule of its own.
    return {"turns": turns, "winner": winner, "complete": game != "checkers" or winner is not None}


class Mcts:
    name = "OpenSpiel MCTS"
    version = version("open_spiel")

    def __init__(self, game: str, seconds: float) -> None:
        self.game, self.seconds = game, seconds
        self.resize(MCTS_SIDES[game], MCTS_SIDES[game])

    def resize(self, rows: int, columns: int) -> None:
        self.state = start(self.game, rows, columns)
        self.bot = pyspiel.MCTSBot(
            self.state.get_game(),
            pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=random.getrandbits(31)),
            uct_c=UCT_CONSTANT,
            max_simulations=2**31 - 1,
            max_memory_mb=MEMORY_MB,
            solve=True,
            seed=random.getrandbits(31),
            verbose=False,
            max_wall_clock_time=self.seconds,
        )

    def clear(self) -> None:
        self.state = self.state.get_game().new_initial_state()

    def mover(self) -> int | None:
        return None if self.state.is_terminal() else self.state.current_player()

    def play(self, move: str) -> None:
        after = whole_moves(self.state).get(move)
        if after is None:
            raise ValueError(f"illegal move {move}")
        self.state = after

    def generate(self) -> str:
        action = self.bot.step(self.state)
        move = notation(self.state, action)
        self.state.apply_action(action)
        return move

    def simulations_a_second(self) -> float:
        began = time.perf_counter()
        root = self.bot.mcts_search(self.state)
        return root.explore_count / (time.perf_counter() - began)


def board_size(text: str) -> tuple[int, int]:
    rows, columns = text.split("x")
    return int(rows), int(columns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    mcts = commands.add_parser("mcts", help="play over GTP")
    mcts.add_argument("game", choices=MCTS_SIDES)
    mcts.add_argument("seconds", type=float, help="wall-clock time a move")
    rate = commands.add_parser("rate", help="print simulations a second from the start")
    rate.add_argument("game", choices=MCTS_SIDES)
    games = commands.add_parser("games", help="print random games, one JSON line each")
    games.add_argument("game", choices=["checkers", "othello", *MCTS_SIDES])
    games.add_argument("size", type=board_size, help="rows by columns, like 8x8")
    games.add_argument("count", type=int)
    games.add_argument("seed", type=int)
    arguments = parser.parse_args()

    if arguments.command == "mcts":
        if arguments.seconds <= 0:  # OpenSpiel would take it as no limit
            parser.error("seconds must be above 0")
        gtp.serve(Mcts(arguments.game, arguments.seconds), gtp.claim_stdout())
    elif arguments.command == "rate":
        print(round(Mcts(arguments.game, RATE_SECONDS).simulations_a_second()))
    else:
        dice = random.Random(arguments.seed)
        try:
            for _ in range(arguments.count):
                print(json.dumps(random_game(arguments.game, *arguments.size, dice)))
        except ValueError as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
