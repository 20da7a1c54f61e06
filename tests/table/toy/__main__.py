"""The `tidebox` command, with the toy game in its registry."""

from tests.table.toy.shells import NAME, SHELLS
from tidebox.cli.main import main
from tidebox.games import GAMES
from tidebox.server import workers

GAMES[NAME] = SHELLS
workers.WORKER_MODULE = "tests.table.toy.worker"
main()
