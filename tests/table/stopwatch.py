"""A two-seat table of the toy game, whose time moves only when told."""

import tidebox
from tests.table.toy.shells import NAME
from tidebox.bots.race_clock import CLOCK
from tidebox.table.log import Counted, SpeedSet
from tidebox.table.new_game import seat_players
from tidebox.table.scheduler import Scheduler
from tidebox.table.state import TableState


class Stopwatch:
    def __init__(self, bots, speed="normal"):
        self.now = 0.0
        game = tidebox.load(NAME)
        players = [("bot" if seat in bots else "person", None) for seat in range(game.players)]
        self.table = TableState(tidebox.Record(game), seat_players(game, players, "host"))
        self.table.take(SpeedSet(speed=speed))
        self.restart(bots)

    def restart(self, bots):
        self.scheduler = Scheduler(self.table, bots, lambda: self.now)
        self.scheduler.follow((), is_waiting=False)

    def take(self, entry, after=0.0):
        self.now += after
        events = self.table.take(entry)
        if isinstance(entry, Counted):
            self.scheduler.noted(is_own=True)
        self.scheduler.follow(events, is_waiting=False)

    def take_note(self):
        """Wait for the next note of the time, and give it."""
        self.now += self.scheduler.next()[1]
        note, _ = self.scheduler.next()
        self.take(note)
        return note

    def wait_of(self, seat):
        return self.scheduler.seconds_until(seat)

    @property
    def clock(self):
        return self.wait_of(CLOCK)
