"""A worker process, with the toy game in its registry."""

from tests.table.toy.shells import NAME, SHELLS
from tidebox.games import GAMES
from tidebox.server.worker import main

GAMES[NAME] = SHELLS
main()
