"""A code, a link or an old page always leads to the group's present game."""

import asyncio
import json

import pytest

import tidebox
from tests.serving import add_table
from tests.table.slow_work import at_once
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.log import HostChanged, Locked, Seated
from tidebox.table.messages.from_page import Act
from tidebox.table.refusal import Refusal

pytestmark = pytest.mark.usefixtures("toy_game")


async def write(lobby, table, entry):
    assert await lobby._amend(table, await lobby.read(table, None), entry)


async def gather(lobby):
    """A table with the host in one seat, Ann in the other, and a television watching."""
    record = tidebox.Record(tidebox.load("shells", players=2))
    table = await add_table(lobby, record, ["person", "guest"], "instant", "host")
    for device in ("ann", "tv"):
        await lobby.join(table, device)
    await write(lobby, table, Seated(seat=1, player="person", holder="ann"))
    return table


async def win(lobby, table, device="host"):
    page = Viewer(device, lambda _: None)
    async with lobby.visit(table, page) as runner:
        (seat,) = runner.table.seating.played_from(device)
        prompt = runner.table.prompt_ids[seat]
        await runner.answer(
            page, Act(type="act", id="1", seat=seat, prompt=prompt, action="grab 4")
        )
        assert runner.table.state.is_over


async def chain(lobby, length):
    """So many tables of one group, of which the last is being played."""
    tables = [await gather(lobby)]
    while len(tables) < length:
        await win(lobby, tables[-1])
        tables.append(await lobby.rematch(tables[-1], "host"))
    return tables


async def reason(request):
    with pytest.raises(Refusal) as refused:
        await request
    return refused.value.reason


def test_every_code_and_page_leads_to_the_present_game_whichever_are_deleted(lobby):
    async def scene():
        tables = await chain(lobby, 4)
        codes = [(await lobby.header(table, "host")).code for table in tables]

        async def ends(device="ann"):
            by_page = {(await lobby.follow(table, device)).id for table in tables}
            return by_page | {await lobby.find(code) for code in codes}

        assert await ends() == await ends("tv") == {tables[3]}
        for doomed, present in [(1, 3), (0, 3), (3, 2)]:
            await lobby.remove(tables[doomed], "host")
            assert await ends() == {tables[present]}
        again = await lobby.rematch(tables[0], "ann")
        assert again not in tables
        assert await ends() == {again}
        assert (await lobby.replay(tables[2], "ann", 0)).ending.winners == [0]
        for table in (tables[2], again):
            await lobby.remove(table, "host")
        assert [await lobby.store.find(code) for code in codes] == [None] * 4
        assert await lobby.present(again, "host") is None

    asyncio.run(scene())


def test_play_again_is_one_table_from_any_game_and_any_process(lobby, open_store):
    async def scene():
        first, second, third = await chain(lobby, 3)
        assert await lobby.rematch(first, "ann") == third
        await win(lobby, third)
        other = Lobby(open_store(), at_once)
        asks = [(lobby, first, "ann"), (other, second, "host"), (other, third, "ann")]
        (fourth,) = set(await asyncio.gather(*(at.rematch(*ask) for at, *ask in asks)))
        shelf = await lobby.shelf("ann", 0, 10)
        assert [card.id for card in shelf.cards] == [fourth, third, second, first]
        assert (await lobby.read(third, "tv")).seating.rematch == fourth

    asyncio.run(scene())


def test_an_old_game_opens_no_door_that_its_code_would_not(lobby):
    async def scene():
        first, second = await chain(lobby, 2)
        assert await lobby.follow(first, "stranger") is None
        assert await reason(lobby.rematch(first, "stranger")) == "no-table"
        await lobby.remove(second, "tv")
        await write(lobby, second, Locked(locked=True))
        assert await reason(lobby.follow(first, "tv")) == "locked"
        assert await reason(lobby.rematch(first, "tv")) == "locked"
        await win(lobby, second)
        assert await reason(lobby.rematch(first, "tv")) == "not-yours"
        await lobby.remove(first, "host")
        assert await lobby.present(first, "tv") is None

    asyncio.run(scene())


def test_the_shelf_follows_the_host_and_keeps_the_time_of_the_ending(lobby):
    async def scene():
        table = await gather(lobby)
        await win(lobby, table, "ann")
        (before,) = (await lobby.shelf("ann", 0, 1)).cards
        assert (before.winners, before.is_host) == ([1], False)
        await write(lobby, table, HostChanged(host="ann"))
        await lobby.rematch(table, "ann")
        (after,) = (await lobby.shelf("ann", 1, 1)).cards
        assert after == before.model_copy(update={"is_host": True})
        await lobby.remove(table, "host")
        assert await lobby.store.members(table) == {"ann", "tv"}
        await lobby.remove(table, "ann")
        assert await reason(lobby.store.card(table)) == "no-table"

    asyncio.run(scene())


def test_one_who_leaves_a_finished_game_still_played_it_but_is_not_in_the_next(lobby):
    async def scene():
        table = await gather(lobby)
        await win(lobby, table, "ann")
        await lobby.remove(table, "ann")
        _, text = await lobby.record_file(table, "host")
        assert json.loads(text)["played_by"] == ["person", "person"]
        replay = await lobby.replay(table, "host", 0)
        assert [seat.player for seat in replay.seats] == ["person", "person"]
        again = await lobby.read(await lobby.rematch(table, "host"), "host")
        assert [seat.player for seat in again.seating.seats] == ["person", "bot"]

    asyncio.run(scene())
