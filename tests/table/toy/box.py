"""Shells: all grab a free shell at once, the last against the clock. Then a wave starts it again.

Shell 0 holds a pearl, so to grab it is a reveal. Whoever grabs shell 4 wins.
"""

from pathlib import Path

from tidebox.engine.box import Bot, Box, Deadline, Presenter
from tidebox.engine.game import Chance, Game, State
from tidebox.engine.notation import Notation
from tidebox.engine.options import HouseRule, Offer, SeatColour

NAME = "shells"
PEARL, WINNER, TIME_OUT, WAVE = 0, 4, 5, 6
EMPTY_HANDED = -1


class Shells(Game):
    def __init__(self, board_source, keywords):
        notation = Notation()
        notation.add([*(f"grab {shell}" for shell in range(TIME_OUT)), "time out", "wave"])
        colours = tuple(SeatColour(name, "#000000") for name in "abcd")
        clock = HouseRule("clock_ms", (100, 600_000), 600_000)
        super().__init__(NAME, 1, board_source, notation, Offer(colours, 2, (clock,)), keywords)

    def start(self):
        return self.restore((EMPTY_HANDED,) * self.players)

    def restore(self, snapshot):
        state = Beach(self)
        state.hold(snapshot)
        return state


class Beach(State):
    def hold(self, held):
        self.held = held
        if WINNER in held:
            self._end((held.index(WINNER),), "grabbed")
        elif EMPTY_HANDED in held:
            waiting = tuple(seat for seat, shell in enumerate(held) if shell == EMPTY_HANDED)
            free = tuple(shell for shell in range(TIME_OUT) if shell not in held)
            self._ask(waiting[0], (*free, TIME_OUT) if len(waiting) == 1 else free)
            self.actors = waiting
        else:
            self._leave_to(Chance({WAVE: 1}))

    def snapshot(self):
        return self.held

    def clone(self):
        return self.game.restore(self.held)

    def _play(self, action, seat):
        if action == WAVE:
            self.hold((EMPTY_HANDED,) * len(self.held))
        else:
            self.hold((*self.held[:seat], action, *self.held[seat + 1 :]))

    def _view(self, seat):
        return {"held": list(self.held), "secret_of": seat if seat >= 0 else None}


class ShellsPresenter(Presenter):
    has_private_views = True

    def __init__(self, game):
        self._seconds = game.options["clock_ms"] / 1000

    def scenery(self):
        return {}

    def narrate(self, state, action, seat):
        state.apply(action, seat)
        return [{"ms": 1000, "kind": state.describe(action)}]

    def choice(self, state, action):
        return {}

    def reason(self, state, action):
        return {}

    def roller(self, state):
        return None

    def is_final(self, state, action):
        return action == PEARL

    def deadline(self, state):
        last = len(state.actors) == 1
        return Deadline(state.actors[0], TIME_OUT, self._seconds) if last else None


class NeverWins(Bot):
    def choose(self, view, legal):
        return min(legal)


BOX = Box(
    # It has no board, so any text will do.
    board_file=Path(__file__).with_name("__init__.py"),
    open=Shells,
    presenter=ShellsPresenter,
    bots=dict.fromkeys(("easy", "normal", "strong"), lambda *_: NeverWins()),
    shapes={},
)
