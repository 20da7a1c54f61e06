"""Whoever keeps the saved games, as opposed to those who come to play."""


class Owner(str):
    """A device that has proved it. It sees every table, and may do what a host may.

    It is still the same device, with the same seats. Nothing of this is stored, so the power
    ends with the proof.
    """


def as_member(device: str | None) -> str | None:
    """The member whose tables a device sees. `None` sees them all."""
    return None if isinstance(device, Owner) else device
