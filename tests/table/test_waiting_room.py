"""A game with guests begins when they have come."""

import asyncio

from tests.table.family import until, with_family
from tidebox.games import GAMES


@with_family
async def test_nothing_is_dealt_played_or_asked_until_all_are_there(family):
    for game in GAMES:
        host = await family.set_up("bot", "person", "guest", game=game)
        ann, version = await family.open("ann"), host.update.version
        await asyncio.sleep(0.02)
        assert (host.room.gathering, host.update.version, host.update.prompts) == (
            True,
            version,
            [],
        )
        assert ann.holders == ["bot", "elsewhere", None]
        assert await ann.seat(2, "take") == "done"
        await until(lambda host=host: host.runner.table.record.steps)
        assert not ann.room.gathering


@with_family
async def test_nobody_can_roll_from_the_waiting_room(family):
    host = await family.set_up("person", "guest", game="piratjakten")
    assert await host.ask("act", seat=0, prompt=0) == "too-early"
    assert await host.ask("start") == "done"
    assert await host.ask("act", seat=0, prompt=0) == "done"


@with_family
async def test_a_game_with_no_guests_has_no_waiting_room(family):
    assert not (await family.set_up("person", "bot")).room.gathering


@with_family
async def test_the_room_waits_for_a_player_who_has_stepped_out_and_outlasts_its_pages(family):
    await (await family.set_up("person", "guest")).close()
    ann = await family.open("ann", 1)
    await asyncio.sleep(0.02)
    assert (ann.room.gathering, ann.holders) == (True, ["away", "here"])
    await family.open("host")
    await until(lambda: not ann.room.gathering)


@with_family
async def test_only_the_host_starts_early_and_bots_get_the_free_seats(family):
    host = await family.set_up("person", "guest", "guest")
    ann, tv = await family.open("ann", 1), await family.open("tv")
    assert [await page.ask("start") for page in (ann, tv)] == ["not-yours"] * 2
    assert [await host.ask("start") for _ in "12"] == ["done", "stale"]
    assert (tv.room.gathering, tv.holders) == (False, ["elsewhere", "elsewhere", "bot"])


@with_family
async def test_a_guest_who_leaves_the_waiting_room_frees_the_seat(family):
    host = await family.set_up("person", "guest", "guest")
    await family.open("ann", 1)
    await family.lobby.remove(family.id, "ann")
    assert host.holders == ["here", None, None]
