"""A `RunSlow` for tests, which have no other table to hold up."""


async def at_once(effort, work, /, *given):
    return work(*given)
