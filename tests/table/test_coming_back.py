"""Letting a device in, taking over and leaving: who may, and who may not."""

import asyncio
from typing import get_args

import pytest

from tests.table.family import until, with_family
from tidebox.table import presence
from tidebox.table.broadcast import MOST_PAGES_OF_A_DEVICE, MOST_SPECTATOR_PAGES
from tidebox.table.messages.from_page import SeatChange
from tidebox.table.refusal import Refusal
from tidebox.table.room import MOST_KNOCKS

WAIT = 0.03


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(presence, "HOST_WAIT_SECONDS", WAIT)


@with_family
async def test_a_player_lets_a_new_device_in_and_the_old_one_only_watches(family):
    host, ann, bo = await family.playing("ann", "bo")
    await host.close()
    new = await family.open("new")
    assert (await new.seat(0, "take"), await new.seat(0, "knock")) == ("taken", "done")
    assert [(knock.seat, knock.ticket) for knock in ann.room.knocks] == [(0, new.room.ticket)]
    assert (await ann.answer(new, 0), await bo.answer(new, 0)) == ("done", "stale")
    (roll,) = new.update.prompts
    old = await family.open("host")
    assert await old.ask("act", seat=0, prompt=roll.id) == "not-yours"
    assert await new.ask("act", seat=0, prompt=roll.id) == "done"


@with_family
async def test_no_spectator_or_asker_answers_a_knock(family):
    host, ann, bo = await family.playing("ann", "bo")
    await bo.close()
    new, tv = await family.open("new"), await family.open("tv")
    assert [await page.seat(2, "knock") for page in (new, ann)] == ["done"] * 2
    assert [await page.answer(new, 2) for page in (new, tv)] == ["not-yours"] * 2
    assert (tv.room.knocks, await ann.answer(ann, 2)) == ([], "stale")
    assert await host.answer(new, 1) == "stale"
    assert await host.answer(new, 2, welcome=False) == "done"
    assert (new.holders[2], new.room.changes[2]) == ("away", ["knock"])


@with_family
async def test_the_seat_of_one_who_is_there_is_given_away_only_by_them_or_the_host(family):
    host, ann, bo = await family.playing("ann", "bo")
    new = await family.open("new")
    await new.seat(1, "knock")
    assert [len(page.room.knocks) for page in (host, ann, bo)] == [1, 1, 0]
    assert (await bo.answer(new, 1), await ann.answer(new, 1)) == ("stale", "done")
    assert (new.holders[1], ann.room.takes_part) == ("here", False)


@with_family
async def test_knocks_have_a_limit_and_end_with_a_lock_or_their_page(family):
    (host,) = await family.playing(bots=1)
    pest, new = await family.open("pest"), await family.open("new")
    for _ in range(MOST_KNOCKS):
        assert (await pest.seat(1, "knock"), await pest.seat(1, "withdraw")) == ("done", "done")
    assert await pest.seat(1, "knock") == "too-many"
    await new.seat(1, "knock")
    await new.close()
    assert host.room.knocks == []
    new = await family.open("new")
    assert len(host.room.knocks) == 1
    await host.ask("lock", locked=True)
    assert (host.room.knocks, await new.seat(1, "knock")) == ([], "locked")


@with_family
async def test_one_player_takes_over_after_the_wait_and_the_first_host_can_take_it_back(family):
    host, ann, bo = await family.playing("ann", "bo")
    tv = await family.open("tv")
    await asyncio.sleep(2 * WAIT)
    assert await ann.ask("take-over") == "not-yours"
    await host.close()
    assert (ann.room.may_take_over, await ann.ask("take-over")) == (False, "not-yours")
    await until(lambda: ann.room.may_take_over)
    assert [await page.ask("take-over") for page in (tv, ann, bo)] == [
        "not-yours",
        "done",
        "not-yours",
    ]
    assert await ann.seat(0, "bot") == "done"
    host = await family.open("host", lobby=family.other)
    assert (host.room.is_host, await host.ask("lock", locked=True)) == (False, "not-yours")
    assert await host.ask("take-over") == "done"
    assert await ann.ask("lock", locked=True) == "not-yours"


@with_family
async def test_a_host_who_is_back_in_time_or_on_another_process_is_not_gone(family):
    host, ann = await family.playing("ann")
    await host.close()
    ann.runner.broadcast.note_elsewhere(frozenset(["host"]))
    await asyncio.sleep(2 * WAIT)
    assert await ann.ask("take-over") == "not-yours"


async def check_is_powerless(family, stranger, seat):
    """With everybody else away, and with a second device to help."""
    helper = await family.open("helper")
    await until(lambda: stranger.room.host_is_gone)
    for wanted in (0, seat):
        await helper.seat(wanted, "knock")
        assert await stranger.answer(helper, wanted) == "not-yours"
    for change in ("bot", "back", "free", "take"):
        assert await stranger.seat(seat, change) == "done"
        assert await stranger.ask("take-over") == "not-yours"
    assert (stranger.room.may_take_over, stranger.room.knocks) == (False, [])
    await helper.close()


@with_family
async def test_a_stranger_who_sits_down_in_an_empty_waiting_room_gains_nothing_more(family):
    await (await family.set_up("person", "guest", "guest")).close()
    await family.open("accomplice", 2)
    stranger = await family.open("stranger", 1)
    await check_is_powerless(family, stranger, 1)
    host = await family.open("host")
    assert await host.answer(stranger, 1, welcome=False) == "done"
    assert stranger.holders[1] is None


@with_family
async def test_a_free_seat_taken_in_play_gives_no_power_until_a_player_confirms_it(family):
    host, _ = await family.playing("ann")
    await host.seat(1, "free")
    newcomer = await family.open("newcomer", 1)
    await host.close()
    await check_is_powerless(family, newcomer, 1)
    host = await family.open("host")
    assert await host.answer(newcomer, 1) == "done"
    await host.close()
    await until(lambda: newcomer.room.may_take_over)


@with_family
async def test_a_rematch_neither_confirms_a_stranger_nor_gathers_again(family):
    host = await family.set_up("bot", "guest")
    await host.close()
    stranger = await family.open("stranger", 1)
    await stranger.seat(1, "bot")
    await until(lambda: stranger.update.ending)
    family.id = await family.lobby.rematch(family.id, "stranger")
    stranger = await family.open("stranger")
    assert not stranger.room.gathering
    await until(lambda: stranger.room.host_is_gone)
    assert await stranger.ask("take-over") == "not-yours"


@with_family
async def test_a_guest_who_leaves_hands_over_to_a_bot_and_ends_only_their_own_pause(family):
    host, ann, bo = await family.playing("ann", "bo")
    await ann.ask("pause", paused=True)
    await family.lobby.remove(family.id, "ann")
    assert (host.update.paused, host.holders) == (False, ["here", "bot", "elsewhere"])
    await host.ask("pause", paused=True, by="bo")
    await family.lobby.remove(family.id, "bo")
    assert (host.update.paused, bo.is_cut_off) == (True, True)


@with_family
async def test_a_device_that_has_left_cannot_act_through_an_open_page_on_any_process(family):
    host, *_ = await family.playing("ann", "bo")
    await host.seat(2, "free")
    for device in ("ann", "tv"):
        here, there = await family.open(device), await family.open(device, lobby=family.other)
        await family.lobby.remove(family.id, device)
        assert here.is_cut_off
        for page in (here, there):
            assert await page.seat(2, "take") == "no-table"
            assert await page.ask("pause", paused=True) == "no-table"
        assert there.is_cut_off
    await host.runner.catch_up()
    assert (host.holders, host.update.paused) == (["here", "bot", None], False)


@with_family
async def test_spectators_pages_keep_no_player_out_and_one_spectators_keep_nobody_out(family):
    _, ann = await family.playing("ann")
    await ann.close()
    for number in range(MOST_SPECTATOR_PAGES):
        await family.open(f"tv {number // MOST_PAGES_OF_A_DEVICE}")
        if number + 1 == MOST_PAGES_OF_A_DEVICE:
            with pytest.raises(Refusal, match="pages of one device"):
                await family.open("tv 0")
    with pytest.raises(Refusal, match="can watch"):
        await family.open("one more")
    assert (await family.open("ann")).holders == ["elsewhere", "here"]


@with_family
async def test_a_page_is_offered_just_the_changes_that_it_may_make(family):
    host, ann, bo = await family.playing("ann", "bo", bots=1)
    await bo.close()
    await host.seat(3, "free")
    tv = await family.open("tv")
    assert host.room.changes == [
        ["bot", "free"],
        ["bot", "free"],
        ["take", "bot", "free"],
        ["take", "bot"],
    ]
    assert ann.room.changes == [["knock"], ["bot", "free"], ["knock"], ["take"]]
    assert tv.room.changes == [["knock"], ["knock"], ["knock"], ["take"]]
    for page in (host, ann, tv):
        for seat, offered in enumerate(page.room.changes):
            for change in set(get_args(SeatChange)).difference(offered):
                assert await page.seat(seat, change) != "done"
