"""The bots of a Gymnasium environment: our levels, or a user's own."""

import sys
from functools import partial
from typing import Self

from tidebox.bots.levels import make_bot, read_level
from tidebox.bots.own import is_own, read_own
from tidebox.engine.bot import MakeBot
from tidebox.engine.errors import OptionError


def read_bots(bots: object, seats: list[int]) -> dict[int, MakeBot]:
    """What makes each seat's bot, from one for all or a list."""
    if not isinstance(bots, list | tuple):
        return dict.fromkeys(seats, _maker(bots))
    if len(bots) != len(seats):
        raise OptionError(f"bots needs a level for each other seat: {len(seats)}, not {len(bots)}.")
    return {seat: _maker(bot) for seat, bot in zip(seats, bots, strict=True)}


def bots_as_json(bots: object) -> object:
    """The same bots, in a form that JSON can write."""
    if isinstance(bots, list | tuple):
        return [bots_as_json(bot) for bot in bots]
    if isinstance(bots, str):
        return bots
    return _Named.after(bots) if is_own(bots) else read_level(bots)


def _maker(bot: object) -> MakeBot:
    if is_own(bot):
        return read_own(bot.own if isinstance(bot, _Named) else bot)[1]
    return partial(make_bot, level=read_level(bot))


class _Named(str):
    """A user's bot as `module:Class`. It keeps the bot, which that name may not find again."""

    own: object

    @classmethod
    def after(cls, own: object) -> Self:
        module, name = getattr(own, "__module__", ""), getattr(own, "__name__", type(own).__name__)
        is_found = getattr(sys.modules.get(module), name, None) is own
        named = cls(f"{module}:{name}" if is_found else f"{module}:<a {name} made at run time>")
        named.own = own
        return named

    def __deepcopy__(self, memo: object) -> Self:
        """Gymnasium copies specs freely, and a copy of a bot would not learn with the original."""
        return self
