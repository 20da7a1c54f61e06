"""Golden records: finished games, each beside a trace of all that the rules offered on the way.

python -m tests.games.golden GAME                       writes the traces again
python -m tests.games.golden GAME NAME [OPTION=VALUE]   first lets bots play a new record

A released record is never edited or removed. A trace changes only when the rules or a view do.
"""

import json
import sys
from zlib import crc32

import tidebox
from tests.games.setups import folder_of, golden_records
from tests.playing import choices, odds, play_out
from tidebox import Record, State


def trace(record: Record) -> str:
    """Each action with the number and checksum of its alternatives; then how the game ended."""
    state = record.game.start()
    lines = []
    for step in record.steps:
        offered = _offered(state)
        checksum = crc32("\n".join(offered).encode())
        lines.append(f"{step.written(record.game):<32} 1 of {len(offered):<3} {checksum:08x}")
        state.apply(*step)
    ending = [f"{key} = {json.dumps(value)}" for key, value in sorted(state.view().items())]
    return "\n".join([*lines, repr(state.outcome), *ending, ""])


def _offered(state: State) -> list[str]:
    chances = [f"{name} {chance:.9f}" for name, chance in odds(state).items()]
    decisions = [f"{seat}: {name}" for seat in state.actors for name in choices(state, seat)]
    return sorted(chances + decisions)


def main(game: str, name: str | None = None, *options: str) -> None:
    if name is not None:
        path = folder_of(game) / "golden" / f"{name}.json"
        if path.exists():
            sys.exit(f"{path} exists, and a golden record is never replaced.")
        path.parent.mkdir(exist_ok=True)
        keywords = dict(option.split("=", 1) for option in options)
        play_out(tidebox.load(game, **keywords), seed=crc32(name.encode())).save(path)
    for path in golden_records(game):
        path.with_suffix(".txt").write_text(trace(tidebox.read_record(path)), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
