"""The workshop's tools, its problems and its draft."""

import json
import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.hand import FINGER_RADIUS, PALM_RADIUS
from tests.browser.inspection import faults
from tests.browser.keyboard import tab_to
from tests.browser.screens import on_both_transports
from tests.browser.workshop.parent import Parent
from tests.browser.workshop.random_edits import edit_at_random
from tests.games.penguin_plunge.positions import SMALL_BOARD, small_board
from tidebox.games import GAMES, check_board

SAMPLE = Path(__file__).with_name("draft-1.json")


@pytest.fixture
def screen(screens):
    return screens(reduced_motion="reduce")


@pytest.fixture
def parent(screen):
    return Parent(screen, "penguin-plunge")


def links(board):
    return {"".join(sorted(two)) for path in board["paths"] for two in pairwise(path)}


def test_the_mouse_moves_links_unlinks_and_erases_and_all_is_undone(parent):
    page = parent.page
    parent.open_file(SMALL_BOARD)
    parent.wait_for_check()
    first = parent.board

    def use(tool, *spots):
        page.locator(f"[data-tool={tool}]").click()
        for spot in spots:
            page.mouse.click(*parent.pixel_of(f"spaces.{spot}"))

    use("track", "b", "f")
    assert links(parent.board) - links(first) == {"bf"}
    use("unlink")
    ends = zip(parent.pixel_of("spaces.c"), parent.pixel_of("spaces.d"), strict=True)
    page.mouse.click(*[sum(two) / 2 for two in ends])
    assert links(first) - links(parent.board) == {"cd"}
    use("action", "h")
    assert parent.board["spaces"]["h"]["kind"] == "action"
    use("erase", "g")
    assert "g" not in parent.board["spaces"]
    assert "fh" in links(parent.board)
    assert "entrance" not in parent.board["ponds"]["west"]
    x, y = parent.pixel_of("spaces.e")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y, steps=3)
    page.mouse.up()
    assert parent.pixel_of("spaces.e") == pytest.approx([x + 40, y], abs=1)

    last = parent.board
    for _ in range(5):
        page.keyboard.press("Control+z")
    assert parent.board == first
    for _ in range(5):
        parent.screen.button("Redo").click()
    assert parent.board == last


def test_fingers_pan_and_pinch_and_change_nothing(parent):
    parent.open_file(SMALL_BOARD)
    parent.wait_for_check()
    first, hand = parent.board, parent.hand
    (x, y), (other, _) = parent.pixel_of("spaces.a"), parent.pixel_of("spaces.c")
    parent.drag((40, 110), (100, 150))
    assert parent.pixel_of("spaces.a") == pytest.approx([x + 60, y + 40], abs=1)
    hand.wait(1000)
    for reach in (40, 60, 80):
        hand.put(0, x + 60 - (reach - 40), y + 40)
        hand.put(1, x + 100 + reach, y + 40)
    hand.lift(0)
    hand.lift(1)
    apart = parent.pixel_of("spaces.c")[0] - parent.pixel_of("spaces.a")[0]
    assert apart == pytest.approx(2 * (other - x), rel=0.02)
    parent.press(parent.screen.button("Show the whole board"))
    assert parent.pixel_of("spaces.a") == pytest.approx([x, y], abs=1)
    assert parent.board == first


def test_a_double_tap_does_one_thing_and_a_resting_hand_nothing(parent):
    parent.open_file(SMALL_BOARD)
    parent.wait_for_check()
    hand = parent.hand
    assert parent.board["spaces"]["d"]["kind"] == "release"
    parent.press("[data-tool=release]")
    for after in (1000, 120):
        hand.tap(*parent.pixel_of("spaces.d"), after=after)
    assert "kind" not in parent.board["spaces"]["d"]

    parent.press("[data-tool=action]")
    for radius, space in [(PALM_RADIUS, "a"), (FINGER_RADIUS, "c")]:
        hand.put(0, 40, 110, radius)
        hand.tap(*parent.pixel_of(f"spaces.{space}"), after=1500)
        hand.wait(1000)
        hand.lift(0)
        assert parent.board["spaces"][space]["kind"] == "action"


def test_the_keyboard_alone_makes_a_board_from_nothing(screen, parent):
    page = parent.page
    steps = {"<": "ArrowLeft", ">": "ArrowRight", "^": "ArrowUp", "v": "ArrowDown"}

    def reach(control):
        tab_to(screen, page.locator(control))

    def draw(moves):
        page.locator(".drawing").focus()
        for move in moves:
            for key in [steps[move]] * 4 if move in steps else ["Enter"]:
                page.keyboard.press(key)

    parent.enter()
    for control, moves in [
        ("[data-way=nothing]", ".>.>."),
        ("[data-tool=pond]", "^^.vv.<."),
        ("[data-tool=igloo]", "v.^.<<.>."),
    ]:
        page.locator(control).press("Enter")
        draw(moves)
    board = parent.board
    assert board["paths"] == [["s1", "s2", "s3"]]
    assert [(p["entrance"], p["exit"]) for p in board["ponds"].values()] == [("s3", "s2")]
    assert [colour["igloo"]["door"] for colour in board["colours"].values()] == ["s2", "s1"]
    assert parent.problems() == ["ponds-too-few"]
    reach("[data-problem]")
    page.keyboard.press("Enter")
    reach('[data-amount="penguins.per_colour"] .round >> nth=0')
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert parent.problems() == []


@pytest.mark.needs_server
def test_a_faulty_file_shows_every_problem_in_place_and_its_names_stay_text(parent):
    page, name = parent.page, "<img src=x onerror=alert(1)>"
    faulty = re.sub(
        "(?m)^name = .*", f'name = "{name}"', small_board({'exit = "a"': 'exit = "aa"'})
    )
    parent.open_file(f'{faulty}\n"{name}" = {{ x = 500, y = 950, kind = "{name}" }}\n')
    assert sorted(parent.problems()) == ["board-unknown", "board-unknown", "board-unreachable"]
    marked = page.locator("[data-fault]").evaluate_all("all => all.map(one => one.dataset.fault)")
    assert marked == ["ponds.west", f"spaces.{name}"]
    expect(page.locator(".to-do")).to_contain_text(f"“{name}” is not known here.")

    parent.press(page.get_by_role("button", name="not fully joined"))
    expect(page.locator(".coach")).to_contain_text("where you come out of this pond")
    parent.press(parent.screen.button("Show the whole board"))
    parent.tap_on("spaces.a")
    parent.press("[data-tool=erase]")
    parent.tap_on(f"spaces.{name}")
    assert parent.problems() == []
    parent.press("nav [data-step=finish]")
    expect(page.get_by_label("The board's name")).to_have_value(name)
    page.get_by_label("The board's name").clear()
    assert len(parent.problems()) == 1
    expect(page.locator(".finished")).to_be_visible()
    parent.press(parent.screen.button("Undo"))
    assert check_board(parent.saved_text()).draft["name"] == name
    assert not page.locator("img[src=x]").count()


@on_both_transports
def test_a_die_is_changed_in_a_few_taps(screen):
    parent = Parent(screen, "piratjakten")
    parent.enter()
    parent.press("[data-way=settings]")
    parent.wait_for_check()
    parent.press('[data-setting="dice.movement"] [data-face="5"]')
    parent.press("dialog [data-face=blank]")
    parent.save()
    assert parent.taps == 5
    screen.button("For grown-ups").click()
    with screen.page.expect_download() as download:
        screen.button("Download").click()
    usual = check_board(GAMES["piratjakten"].board_source()).draft
    dice = usual["dice"] | {"movement": [1, 2, 3, 4, "blank", 6]}
    saved = check_board(download.value.path().read_text("utf-8")).draft
    assert saved == usual | {"name": "Our board", "dice": dice}
    parent.enter("junk")
    parent.wait_for_check()
    assert parent.board["name"] == "Our board 2"


def test_the_picture_of_the_sea_follows_its_holes(screen):
    parent, page = Parent(screen, "lagoonies"), screen.page
    parent.enter("default")
    parent.wait_for_check()
    expect(page.locator("nav [aria-current=step]")).to_have_text("Dice")
    distance = page.locator('[data-amount="holes[2].distance"] input')
    for typed, problems, marks in [("100,5", ["holes-overlap"], 8), ("70", [], 0)]:
        distance.fill(typed)
        assert parent.problems() == problems
        assert page.locator("[data-fault]").count() == marks
    parent.press(screen.button("Holes in this circle: less").first)
    expect(page.locator("[data-hole]")).to_have_count(13)


@pytest.mark.needs_server
def test_every_built_in_board_is_drawn_whole_and_sent_back_as_it_came(screen, parent):
    for name, game in GAMES.items():
        parent.game = name
        others = [path.read_text("utf-8") for path in game.other_boards().values()]
        for source in [game.board_source(), *others]:
            with screen.page.expect_request("**/drafts/check") as sent:
                parent.open_file(source)
            given = check_board(source).draft
            # With its keys in order too, since seeded games depend on that.
            assert json.dumps(sent.value.post_data_json) == json.dumps(given)
            assert parent.problems() == []
            drawn = screen.page.locator("[data-thing^=spaces]").count()
            assert drawn == len(given.get("spaces", []))
            screen.page.locator("header .round").first.press("Enter")


def test_a_browser_that_cannot_keep_the_draft_says_so_and_the_drawing_stays(screen, parent):
    screen.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    parent.enter("bays")
    expect(screen.page.get_by_role("alert")).to_contain_text("cannot keep a half-made board")
    expect(screen.page.locator("[data-thing]").first).to_be_visible()


def test_a_stored_draft_of_version_1_opens_and_is_not_replaced_unasked(screen, parent):
    screen.go()
    screen.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [parent.key, SAMPLE.read_text("utf-8")]
    )
    parent.enter("bays")
    parent.press(screen.button("Carry on with it"))
    assert parent.problems() == ["board-count", "board-missing"]
    expect(screen.page.locator("[data-tool=pond]")).to_have_attribute("aria-pressed", "true")
    expect(screen.page.locator("[data-thing]")).to_have_count(5)
    assert parent.board == json.loads(SAMPLE.read_text("utf-8"))["board"]


@pytest.mark.parametrize("game", GAMES)
def test_random_edits_break_nothing_and_a_reload_loses_nothing(screen, game):
    edit_at_random(Parent(screen, game), Random(1), 20)


def test_the_workshop_fits_every_screen(screens):
    screen = screens(reduced_motion="reduce", locale="de-DE")
    parent = Parent(screen, "piratjakten")
    parent.enter()
    screen.page.locator(".board-picture").first.wait_for()
    found = faults(screen, "workshop/start")
    parent.press("[data-way=nothing]")
    for step in ("draw", "settings", "finish"):
        screen.page.locator(f"nav [data-step={step}]").click()
        parent.wait_for_check()
        found += faults(screen, f"workshop/{step}")
    assert not found, "\n".join(found)
