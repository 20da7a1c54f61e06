"""Each game's counts, against the events that its page would be told of the same games."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.lab.test_simulate import rows_of
from tidebox import Bot, lab
from tidebox.games import find_game


@pytest.fixture
def games(tmp_path):
    """Each game's row, with its events and the view at the start of each turn and at the end."""

    def games(name, seats, count, **rules):
        rows = tmp_path / "rows.csv"
        numbers = range(1, count + 1)
        run = lab.simulate(
            name, seats, games=count, rules=rules, csv=rows, records=numbers, workers=1
        )
        assert run.unfinished == 0
        for row, record in zip(rows_of(rows), run.records.values(), strict=True):
            presenter, state = find_game(name).presenter(record.game), record.game.start()
            events, views, chose, offered = [], [], set(), []
            for action, seat in record.steps:
                if state.describe(action).startswith("roll "):
                    views.append(state.view())
                if seat is not None and len(state.legal_actions(seat)) > 1:
                    chose.add(len(views))
                    offered.append(len(state.legal_actions(seat)))
                events += presenter.timed(state.narrate(action, seat))
            assert (int(row["turns"]), int(row["turns_with_choice"])) == (len(views), len(chose))
            if not rules.get("countdown"):  # No bot is offered the clock's action.
                check(row, choices=len(offered), alternatives=sum(offered) - len(offered))
            yield row, events, [*views, state.view()]

    return games


def check(row, **expected):
    assert {key: int(row[key]) for key in expected} == expected
    return Counter(expected)


def check_lead(row, scores):
    """`scores` has each seat's score after no turns, after one, and so on."""
    leaders = [each.index(max(each)) for each in scores if each.count(max(each)) == 1]
    half = scores[(len(scores) - 1) // 2]
    last = {str(seat) for seat, score in enumerate(half) if score == min(half) < max(half)}
    return check(
        row,
        lead_changes=sum(one != other for one, other in pairwise(leaders)),
        someone_trailed=int(bool(last)),
        comebacks=int(bool(last & set(row["winners"].split("|")))),
    )


def test_penguin_plunge(games):
    seen = Counter()
    for row, events, views in games("penguin-plunge", ["easy"] * 3, 12, collect_in_place=True):
        kinds, colours = Counter(event["kind"] for event in events), row["colours"].split("|")
        sent = [event for event in events if event["kind"] == "towered"]
        scores = [[pal["carried"] for pal in view["pals"]] for view in views]
        seen += check_lead(row, scores) + check(
            row,
            towered=kinds["towered"],
            own_towered=sum(e["penguin"]["colour"] == colours[e["seat"]] for e in sent),
            plunges=kinds["plunged"],
            placed=kinds["placed"],
            pond_visits=sum(e["kind"] == "moved" and "pond" in e["route"][-1] for e in events),
            collected=kinds["collected"],
        )
        assert row["ending"] == {3: "race_home", 2: "by_one"}.get(sorted(scores[-1])[1], "by_more")
    assert len(seen) == 9


@pytest.mark.parametrize(("seats", "pieces"), [("normal", 4), ("random", 3)])
def test_piratjakten(games, seats, pieces):
    seen = Counter()
    for row, events, views in games("piratjakten", seats, 25, pieces=pieces):
        kinds = Counter(event["kind"] for event in events)
        after = Counter(
            (before["kind"], event["kind"], event.get("rescued"))
            for before, event in pairwise(events)
        )
        lost = sum(event["kind"] == "walked" and not event["rescued"] for event in events)
        free = [sum(p["status"] in ("free", "chamber") for p in view["pieces"]) for view in views]
        story = [event["kind"] for event in events]
        opened = story.index("hatches-opened") if kinds["hatches-opened"] else 0
        seen += check(
            row,
            lost_to_pirates=after["challenged", "walked", False],
            lost_to_plank_tokens=lost - after["challenged", "walked", False],
            rescued=kinds["walked"] - lost,
            caged_by_pirates=after["challenged", "caged", None],
            walked_into_cage=after["moved", "caged", None],
            challenges=kinds["challenged"],
            tokens_turned=kinds["flipped"],
            hatches_opened=kinds["hatches-opened"],
            turns_to_hatches=story[:opened].count("rolled"),
            on_the_brink=int(2 in free),
            won_from_the_brink=int(2 in free and row["winners"] != ""),
        )
        blow = [kind for kind in story if kind in ("walked", "caged")][-1:]
        ending = "plank" if blow == ["walked"] else "cage"
        assert row["ending"] == ("treasure" if row["winners"] else ending)
    assert seen.keys() >= {"won_from_the_brink" if seats == "normal" else "walked_into_cage"}


class Dawdler(Bot):
    def choose(self, view, legal):
        return legal[0]

    def seconds_to_act(self, view):
        return 1000


@pytest.mark.parametrize("seats", [["normal", "normal"], ["normal", "easy", Dawdler]])
def test_lagoonies(games, seats):
    seen = Counter()
    for row, events, views in games("lagoonies", seats, 12, kraken=[0, 1], countdown=True):
        kinds = Counter(event["kind"] for event in events)
        caught = views[-1]["caught"]
        holes = "".join({"lifted": " ", "taken": "x"}.get(event["kind"], "") for event in events)
        seen += check_lead(row, [view["caught"] for view in views]) + check(
            row,
            holes=kinds["lifted"],
            holes_with_catch=len(holes.split()),
            catches=kinds["taken"],
            time_outs=kinds["timed-out"],
            feared_holes=sum(event["kind"] == "lifted" and event["seat"] < 2 for event in events),
            blocked=kinds["blocked"],
            busts=kinds["busted"],
            catches_lost=kinds["taken"] - sum(caught),
            **{f"caught_{seat}": count for seat, count in enumerate(caught)},
        )
        assert row["ending"] == ("shared" if "|" in row["winners"] else "alone")
        if Dawdler in seats:
            assert (row["time_outs"], row["caught_2"]) == (row["turns"], "0")
    assert seen["blocked"] + seen["busts"] > 0


@pytest.mark.parametrize(
    ("name", "thought"),
    [
        ("piratjakten", {"turns": 5, "challenges": 2}),
        ("penguin-plunge", {"turns": 5, "towered": 3, "placed": 3}),
        ("lagoonies", {"turns": 10, "holes": 2, "catches": 2}),
    ],
)
def test_the_seconds_are_the_pages_animations_and_the_thinking_time_in_the_manual(
    games, name, thought
):
    estimated = shown = 0
    for row, events, _ in games(name, "normal,normal", 10):
        estimated += int(row["seconds"]) - sum(int(row[key]) * s for key, s in thought.items())
        shown += sum(event["ms"] for event in events) / 1000
    assert estimated == pytest.approx(shown, rel=0.1)
