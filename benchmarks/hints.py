"""Whether the guide and the hints can be trusted, over many positions of each game.

python -m benchmarks.hints [POSITIONS]

In each position a judge from `tests/advice` checks every choice that the guide may point at or a
hint may give, and the reason for it. The games use every house rule and every sample board.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.figures import Report
from tests.advice.audit import audit
from tidebox.games import GAMES

BATCHES = 10
MOST_SHOWN = 5


def main(positions: int) -> int:
    report, each = Report("The guide and the hints"), positions // BATCHES
    with ProcessPoolExecutor() as pool:
        for name in GAMES:
            faults: list[str] = []
            reasons: Counter[str] = Counter()
            batch = partial(audit, name, positions=each, thinks=True)
            for found, judged in pool.map(batch, range(BATCHES)):
                faults += found
                reasons += judged
            print(f"{name}: {len(faults)} faults in {each * BATCHES} positions")
            print(f"  {reasons.total()} reasons: {dict(reasons.most_common())}", flush=True)
            for fault in faults[:MOST_SHOWN]:
                print(f"  {fault}")
            report.status |= bool(faults)
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 20_000))
