"""The `tidebox` command with seeded dice and bots, so that a run can be played again."""

import os
import secrets
from random import Random

from tidebox.cli.main import main

chance = Random(os.environ["SEED"])
secrets.SystemRandom = lambda: Random(chance.random())
secrets.randbits = Random(chance.random()).getrandbits
main()
