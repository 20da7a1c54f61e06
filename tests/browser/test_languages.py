"""A missing message fails `tsc`. These catch words that bypass the catalogues."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import scenes_of
from tests.browser.speech import Speech
from tests.engine.test_typed_boards import CASES
from tidebox.games import GAMES

PHRASES = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const all = [...document.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel);
    while (texts.nextNode()) all.push(texts.currentNode.data);
    return all;
}"""


def phrases(screen):
    """Those of two words or more: a single word can be the same in two languages."""
    found = screen.page.evaluate(PHRASES)
    return {phrase for phrase in found if re.search(r"[A-Za-z]{2} [a-z]{2}", phrase)}


@pytest.mark.parametrize(
    ("locale", "language", "label"),
    [
        ("de-AT", "de", "Für Erwachsene"),
        ("sv-FI", "sv", "För vuxna"),
        ("fr", "en", "For grown-ups"),
    ],
)
def test_the_language_is_the_browsers(screens, locale, language, label):
    screen = screens(locale=locale)
    screen.go()
    screen.button(label).wait_for()
    expect(screen.page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize("game", GAMES)
def test_no_phrase_stays_behind_when_the_language_changes_in_a_game(screens, game):
    screen = screens(reduced_motion="reduce")
    page, scenes = screen.page, scenes_of(game)
    screen.sit(scenes.scene(scenes.POSTER))
    seen = []
    for language in ("English", "Deutsch", "Svenska"):
        page.locator(".table button:has(.lucide-pause)").click()
        page.locator("dialog .lucide-settings").locator("..").click()
        page.get_by_label(language).check()
        page.keyboard.press("Escape")
        page.locator("dialog .main").click()
        screen.choices.first.wait_for()
        now = phrases(screen)
        page.locator(".table button:has(.lucide-circle-question-mark)").click()
        page.locator(".rules-page li").first.wait_for()
        now |= phrases(screen)
        page.keyboard.press("Escape")
        assert len(now) > 10
        assert [now & before for before in seen] == [set()] * len(seen)
        seen.append(now)
    page.reload()
    screen.button("Säg det igen").wait_for()


@pytest.mark.parametrize(
    ("locale", "voice", "standing", "plunged"),
    [
        ("de", "de-DE", "von 3 kleinen Pinguinen", "4 Pinguine plumpsen"),
        ("sv", "sv-SE", "av 3 små pingviner", "4 pingviner plumsar"),
        ("en", "en-GB", "of 3 little penguins", "4 penguins plunge"),
    ],
)
def test_a_game_is_told_in_the_language_by_a_voice_on_the_device(
    screens, locale, voice, standing, plunged
):
    screen = screens(locale=locale, reduced_motion="reduce")
    speech = Speech(screen.page)
    screen.sit(scenes_of("penguin-plunge").scene("pull"))
    screen.choice("pull").click()
    expect(screen.page.get_by_role("log")).to_contain_text(plunged)
    expect(screen.page.locator(".seat").first).to_contain_text(standing)
    assert speech.voices == {voice}


def test_one_takes_the_singular_and_more_the_plural(screens):
    screen = screens(locale="de")
    screen.sit(scenes_of("penguin-plunge").scene("move"))
    for steps in ("1 Schritt weit", "2 Schritte weit"):
        screen.page.get_by_role("button", name=steps).first.wait_for()


@pytest.mark.needs_server
def test_a_refusal_is_in_the_language_with_its_values_and_no_english(screens):
    screen = screens(locale="de")
    screen.go("table/0123456789abcdef")
    expect(screen.page.get_by_role("main")).to_have_text(
        re.compile(r"^Dieses Gerät findet das Spiel nicht\.\s*Läuft es noch, frag .* Code\.$")
    )
    screen.go()
    record = json.loads(scenes_of("penguin-plunge").scene("move").as_text())
    record["actions"].insert(1, "fly")
    for content, sentence in [
        (json.dumps(record), "Aktion 2 dieser Aufzeichnung ist nicht erlaubt."),
        (json.dumps(record | {"format": 9}), "Diese Datei stammt aus einem neueren Tidebox."),
        ('{"actions": [\n"roll 1",\n]}', "Zeile 2 dieser Datei hat ein Komma zu viel."),
        ("Einkaufsliste", "Diese Datei ist keine vollständige Aufzeichnung eines Spiels."),
    ]:
        file = {"name": "a.json", "mimeType": "text/plain", "buffer": content.encode()}
        screen.page.locator("input[type=file]").set_input_files(file)
        expect(screen.page.get_by_role("alert")).to_contain_text(sentence)
        expect(screen.page.get_by_role("alert")).not_to_contain_text(re.compile("record|Action"))
    screen.trouble[:] = [line for line in screen.trouble if "status of 400" not in line]
    photograph = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"never sent"}
    screen.page.locator("input[type=file]").set_input_files(photograph)
    expect(screen.page.get_by_role("alert")).to_contain_text("Diese Datei ist ein Bild.")
    screen.page.locator("input[type=file]").set_input_files(CASES / "record-option-twice.json")
    screen.page.locator("[data-board]").wait_for()
    expect(screen.page.get_by_role("alert")).to_contain_text("„five_more“ steht zweimal")
