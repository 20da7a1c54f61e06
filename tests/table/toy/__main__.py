"""The `tidebox` command, with the toy game in its registry."""

from tests.table.toy.shells import NAME, SHELLS
from tidebox.cli.main import main
from tidebox.games import GAMES

GAMES[NAME] = SHELLS
main()
