import gzip
from collections.abc import Iterable
from pathlib import Path


def compressed_kilobytes(files: Iterable[Path]) -> float:
    """As a host sends them that has gzip at its usual level."""
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in set(files)) / 1000
