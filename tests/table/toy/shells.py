"""Shells: all grab a free shell at once, the last against the clock. Then a wave starts it again.

Shell 0 holds a pearl, so to grab it is a reveal. Whoever grabs shell 4 wins.
"""

from pathlib import Path

from tidebox.engine.bot import Bot
from tidebox.engine.chance import Chance
from tidebox.engine.description import Description
from tidebox.engine.events import Event
from tidebox.engine.game import Deadline, Game, State
from tidebox.engine.notation import Notation
from tidebox.engine.options import HouseRule, Offer, SeatColour
from tidebox.engine.presenter import Presenter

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
        return Beach(self, [EMPTY_HANDED] * self.players)

    def _view(self, state, seat):
        return {"held": list(state.held), "secret_of": seat if seat >= 0 else None}


class Happened(Event):
    action: str


class Beach(State):
    def __init__(self, game, held):
        super().__init__(game)
        self.held = held
        self._wait()

    def clone(self):
        return Beach(self.game, self.held.copy())

    def _fields(self, tape):
        self.held = tape.pile(self.held)

    def deadline(self):
        seconds = self.game.options["clock_ms"] / 1000
        return Deadline(self.actors[0], TIME_OUT, seconds) if len(self.actors) == 1 else None

    def _wait(self):
        held = self.held
        if WINNER in held:
            self._end((held.index(WINNER),), "grabbed")
        elif EMPTY_HANDED in held:
            self._ask_all(tuple(seat for seat, shell in enumerate(held) if shell == EMPTY_HANDED))
        else:
            self._leave_to(Chance({WAVE: 1}))

    def _offer(self, seat, choices):
        choices.add_each(0, bytes(shell for shell in range(TIME_OUT) if shell not in self.held))
        if self.deadline():
            choices.add(TIME_OUT)

    def _play(self, action, seat):
        self._tell(Happened, self.describe(action))
        if action == WAVE:
            self.held = [EMPTY_HANDED] * len(self.held)
        else:
            self.held[seat] = action


class ShellsPresenter(Presenter):
    has_private_views = True

    def scenery(self):
        return {}

    def milliseconds(self, event):
        return 1000

    def choice(self, state, action):
        return {}

    def reason(self, state, action):
        return {}

    def roller(self, state):
        return None

    def is_final(self, state, action):
        return action == PEARL


class NeverWins(Bot):
    def choose(self, view, legal):
        return min(legal)


class Boardless(Description):
    def board_source(self):
        return ""


SHELLS = Boardless(
    name=NAME,
    board_folder=Path(__file__).parent,
    open=Shells,
    presenter=lambda game: ShellsPresenter(),
    bots=dict.fromkeys((0, "easy", "normal", "strong"), lambda *_: NeverWins()),
    **dict.fromkeys(("board_format", "page_types", "study", "diagram", "overlay", "observer")),
)
