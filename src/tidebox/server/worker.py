"""A worker process. It answers each pickled job on its input with a pickle on its output."""

import os
import pickle
import struct
import sys
import threading
from queue import SimpleQueue
from typing import BinaryIO

# The server lowers this process's priority by one half of `NICENESS`, and `main` by the other.
# Imports come in between, or on a busy machine the first answer would take many seconds.
import tidebox.table.lobby  # noqa: F401
from tidebox.table.slow_work import outcome_of

LENGTH = struct.Struct("!Q")
NICENESS = 10


def framed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS // 2)
    # A user's bot, or a library of its, may use the standard streams, so the pipes move aside.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[questions, jobs], daemon=True).start()
    try:
        while True:
            answers.write(framed(outcome_of(jobs.get())))
            answers.flush()
    except OSError:
        os._exit(0)


def _listen(pipe: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """However the server ends, its pipe closes, and that ends this process even in a job."""
    while len(head := pipe.read(LENGTH.size)) == LENGTH.size:
        jobs.put(pipe.read(*LENGTH.unpack(head)))
    os._exit(0)


if __name__ == "__main__":
    main()
