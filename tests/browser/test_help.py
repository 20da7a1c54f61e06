"""Help states the rules of this table: its house rules, and its board's counts."""

from playwright.sync_api import expect

import tidebox
from tests.advice.cases import record_of_case
from tests.games.piratjakten.positions import NAME, ship
from tidebox.games import open_game


def read_help(screen, label="How to play"):
    screen.button(label).click()
    page = screen.page.locator(".rules-page")
    page.locator("li").first.wait_for()
    return page.inner_text()


def test_piratjakten_states_its_house_rules_in_every_language(screens):
    for locale, label, *rules in [
        ("en", "How to play", "with any roll to take", "is put away", "frees one child"),
        ("de", "So geht das Spiel", "mit irgendeiner Zahl", "kommt weg", "befreit ein Kind"),
        ("sv", "Så spelar man", "med vilket slag som helst", "läggs undan", "befriar ett barn"),
    ]:
        screen = screens(locale=locale, reduced_motion="reduce")
        screen.sit(record_of_case("pirates-house-rules"))
        said = read_help(screen, label)
        assert [rule for rule in rules if rule not in said] == []
        screen.page.close()


def test_piratjakten_counts_this_ships_gear_and_this_games_children(screens):
    screen = screens(reduced_motion="reduce")
    board = ship({"lantern = 2": "lantern = 1", "net = 2": "net = 0"})
    screen.sit(tidebox.Record(open_game(NAME, board, {"pieces": 3, "six_also_moves": True})))
    said = read_help(screen)
    for rule in ("has 1 lantern and 2 ankle cuffs.", "3 children", "2 hearts", "a 2, 4, or 6"):
        assert rule in said
    for rule in ("stays, and acts again", "frees everyone", "move six steps as well"):
        assert rule in said


def test_piratjakten_leaves_out_the_tokens_that_a_ship_lacks(screens):
    screen = screens(reduced_motion="reduce")
    screen.sit(tidebox.Record(tidebox.load(NAME, board="tiny")))
    said = read_help(screen)
    assert [rule for rule in ("A pirate means", "walk the plank") if rule not in said] == []
    assert [rule for rule in ("Put a lifebuoy", "plank token") if rule in said] == []


def test_lagoonies_leaves_out_what_is_not_in_play(screens):
    screen = screens(reduced_motion="reduce")
    screen.sit(tidebox.Record(tidebox.load("lagoonies", players=3, search="turns")))
    said = read_help(screen)
    assert [r for r in ("9 ghosts", "One after another", "any lens will do") if r not in said] == []
    assert [r for r in ("same time", "seconds", "is after", "two players") if r in said] == []


def test_lagoonies_names_whom_the_kraken_is_after(screens):
    screen = screens(reduced_motion="reduce")
    game = tidebox.load("lagoonies", board="reef", players=2, kraken=[1], countdown=True)
    screen.sit(tidebox.Record(game))
    said = read_help(screen)
    for rule in (f"{game.tables.board.place_holds} ghosts", "10 seconds", "two players"):
        assert rule in said
    assert "The kraken is after Red and Yellow." in said


def test_at_set_up_help_follows_the_house_rules_as_they_are_picked(screens):
    screen = screens(reduced_motion="reduce")
    screen.go("new/penguin-plunge")
    said = read_help(screen)
    for rule in ("your 3 little penguins", "exactly five", "holds 3", "come in again"):
        assert rule in said
    screen.button("Close").click()
    screen.button("For grown-ups").click()
    for house_rule in ("Walk up to five", "Collect it at once"):
        screen.page.get_by_label(house_rule).click()
        expect(screen.page.get_by_label(house_rule)).to_be_checked()
    screen.button("Close").click()
    said = read_help(screen)
    assert "up to five further" in said
    assert "collect it at once" in said
