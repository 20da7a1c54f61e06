"""The one interface serves the keyboard, screen readers, and eyes that see no colour."""

import pytest
from playwright.sync_api import expect

import tidebox
from tests.browser.keyboard import play_by_keyboard, tab_to, traffic
from tests.browser.penguin_plunge.scenes import opening
from tests.browser.screens import scenes_of
from tests.browser.speech import Speech
from tidebox.games import GAMES, find_game

# Tiles that only shift about are no news.
MAY_GO_UNSAID = {"scattered", "dragged"}
BLOCK_AUDIO = 'window.AudioContext = function () { throw new DOMException("", "SecurityError"); };'


def outlines_of(figures):
    figures.first.wait_for()
    return figures.evaluate_all("""all => all.map((figure) =>
        [...figure.querySelectorAll("*")].map((part) =>
            ["d", "points", "r", "rx", "width"].map((name) => part.getAttribute(name))).join())""")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_finished_by_keyboard_with_audio_blocked_and_speech_that_never_ends(
    screens, game
):
    screen = screens("laptop")
    screen.page.add_init_script(BLOCK_AUDIO)
    speech = Speech(screen.page, ends=False)
    scenes = scenes_of(game)
    screen.sit(scenes.scene(scenes.ENDGAME))

    assert play_by_keyboard(screen) > 0

    expect(screen.outcome).to_be_focused()
    assert screen.page.get_by_role("log").locator("p").count() > 0
    assert speech.texts


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.needs_server
def test_a_whole_game_is_played_by_keyboard_with_every_event_in_the_live_region(screens, game):
    screen = screens("laptop", reduced_motion="reduce")
    received = traffic(screen, "framereceived")
    short = tidebox.load(game, **scenes_of(game).SHORT_GAME)
    screen.sit(tidebox.Record(short), ["person"] + ["bot"] * (short.players - 1))
    screen.choice("roll").wait_for()
    screen.page.get_by_role("log").evaluate("""(log) => {
        window.lines = 0;
        new MutationObserver((changes) => {
            for (const { addedNodes } of changes) lines += addedNodes.length;
        }).observe(log, { childList: true });
    }""")
    received.clear()

    assert play_by_keyboard(screen) > 1

    kinds = [event["kind"] for message in received for event in message.get("events", [])]
    worth_saying = [kind for kind in kinds if kind not in MAY_GO_UNSAID]
    assert 1 < len(worth_saying) <= screen.page.evaluate("lines") <= len(kinds)


def test_a_game_is_set_up_by_keyboard(screens):
    screen = screens("laptop")
    screen.go()
    for control in ('[data-game="penguin-plunge"]', "[data-start]"):
        tab_to(screen, screen.page.locator(control))
        screen.page.keyboard.press("Enter")
    expect(screen.choice("roll")).to_be_focused()


def test_the_focus_rests_on_the_table_between_questions(screens):
    screen = screens("laptop")
    screen.sit(opening("roll 3"), speed="normal")
    tab_to(screen, screen.choice("move a7"))
    screen.page.evaluate("""() => {
        window.visited = [];
        addEventListener("focusin", ({ target }) => visited.push(target.className));
    }""")
    screen.page.keyboard.press("Enter")
    expect(screen.choice("roll")).to_be_focused()
    assert screen.page.evaluate("visited") == ["table", "main-button"]


@pytest.mark.parametrize("game", GAMES)
def test_the_players_differ_in_shape_and_not_only_in_colour(screen, game):
    screen.go(f"new/{game}")
    screen.button("Add a player").click()
    screen.page.locator(".tiles").wait_for()
    outlines = outlines_of(screen.page.locator(":is(.character, .tiles) .vignette"))
    assert len(set(outlines)) == len(outlines) > 1


@pytest.mark.parametrize(
    ("game", "usual", "own"), [("penguin-plunge", "purple", "blue"), ("lagoonies", "red", "teal")]
)
def test_a_board_files_own_colours_differ_in_shape_too(screen, tmp_path, game, usual, own):
    board = tmp_path / "own.toml"
    board.write_text(find_game(game).board_source().replace(usual, own), encoding="utf-8")
    screen.sit(tidebox.Record(tidebox.load(game, board=board, players=4)))
    assert len(set(outlines_of(screen.page.locator(".seat .vignette")))) == 4


def test_less_movement_can_be_chosen_in_the_page(screen):
    screen.go()
    screen.button("For grown-ups").click()
    assert screen.page.evaluate("document.getAnimations().length") > 0
    screen.page.get_by_label("Less movement").check()
    assert screen.page.evaluate("document.getAnimations().length") == 0
