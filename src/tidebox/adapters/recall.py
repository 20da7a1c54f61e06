"""Perfect recall of a game that hides something, in which all seats see the same."""

from copy import deepcopy
from dataclasses import dataclass, replace
from hashlib import sha256
from random import Random
from typing import Self

from tidebox.engine.game import State
from tidebox.engine.hidden import Secrets
from tidebox.engine.record import Step


@dataclass(frozen=True)
class Recall:
    """All that was seen on the way to `state`: the `actions` that were no secret, and a digest of
    the view after each. It never changes, so that clones can share it."""

    state: State
    secrets: Secrets
    actions: str = ""
    digest: bytes = b""

    def after(self, steps: list[Step]) -> Self:
        state, secrets = self.state.clone(), deepcopy(self.secrets)
        actions, digest = [self.actions], self.digest
        for step in steps:
            if state.is_chance and step.seat is not None:
                continue  # An idler's pass, which the rules do not have.
            state.apply(*step)
            secrets.note(state)
            actions.append("?" if secrets.is_secret(step.action) else step.written(state.game))
            digest = sha256(digest + repr(state.view()).encode()).digest()
        return type(self)(state, secrets, "\n".join(actions), digest)

    def resampled(self, rng: Random) -> Self:
        return replace(self, state=self.secrets.resample(self.state, rng))

    def __str__(self) -> str:
        return f"seen {self.digest.hex()}{self.actions}"

    def __deepcopy__(self, memo: object) -> Self:
        return self
