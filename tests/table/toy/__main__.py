"""The `tidebox` command, with the toy game in its registry."""

from tests.old_sqlite import refuse_newer_sql
from tests.table.toy.shells import NAME, SHELLS
from tidebox.cli.main import main
from tidebox.games import GAMES
from tidebox.server import workers

GAMES[NAME] = SHELLS
workers.WORKER_MODULE = "tests.table.toy.worker"
refuse_newer_sql()
main()
