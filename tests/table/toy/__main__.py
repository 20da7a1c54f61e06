"""The `tidebox` command, with the toy game in its registry."""

from tests.table.toy.box import NAME
from tidebox.cli.main import main
from tidebox.games import PACKAGES

PACKAGES[NAME] = __package__
main()
