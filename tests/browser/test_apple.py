"""What Apple's browsers need, tried in Chromium with stand-ins for their ways."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.penguin_plunge.scenes import opening
from tests.browser.screens import set_hidden
from tests.browser.speech import Speech
from tidebox.server.page import FOLDER

# As WebKit lists them: the jokes first, with translated names, and every one the default.
VOICES = [
    {"name": name, "lang": lang, "voiceURI": uri, "localService": True, "default": True}
    for name, lang, uri in [
        ("Seifenblasen", "en-US", "com.apple.speech.synthesis.voice.Bubbles"),
        ("Zarvox", "en-US", "Zarvox"),
        ("Oma", "de-DE", "com.apple.eloquence.de-DE.Grandma"),
        ("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"),
        ("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
        ("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
        ("Anna", "de-DE", "com.apple.voice.compact.de-DE.Anna"),
    ]
]


def test_the_built_page_has_nothing_that_safari_15_cannot_read():
    css, js = (
        "".join(file.read_text("utf-8") for file in FOLDER.glob(f"assets/*.{kind}"))
        for kind in ("css", "js")
    )
    assert "@media" in css
    # It skips a rule that asks first.
    css = re.sub(r"@supports[^{]*\{[^{}]*\{[^{}]*\}\}", "", css)
    assert re.findall(r"&|@media[^{]*[<>]|@container|color-mix|subgrid|[0-9]cq[a-z]", css) == []
    newer = r"static\s*\{|\(\?<[=!]|\.(?:toSorted|toReversed|toSpliced|groupBy|withResolvers)\("
    assert re.findall(newer, js) == []


@pytest.mark.parametrize(
    ("locale", "lack", "notice"),
    [
        ("en", "delete HTMLElement.prototype.inert", "too old"),
        ("sv", "CSS.supports = (what) => !what.includes(':has')", "för gammal"),
    ],
)
def test_an_older_browser_gets_a_plain_notice_and_nothing_else(screens, locale, lack, notice):
    screen = screens(locale=locale)
    screen.page.add_init_script(lack)
    screen.go()
    expect(screen.page.get_by_role("alert")).to_contain_text(notice)
    expect(screen.page.get_by_role("alert")).to_contain_text("Safari/iOS 15.5")
    assert screen.page.locator("body *").count() == 1


@pytest.mark.parametrize(
    ("locale", "name"), [("en-GB", "Daniel"), ("en-NZ", "Samantha"), ("de-AT", "Anna")]
)
def test_the_voice_is_an_ordinary_one_of_the_nearest_region(screens, locale, name):
    screen = screens(locale=locale, reduced_motion="reduce")
    Speech(screen.page, voices=VOICES)
    screen.go()
    screen.page.locator("[data-game]").first.click()
    assert screen.page.wait_for_function("() => spoken[0]?.[2].name").json_value() == name


def test_the_wake_lock_is_taken_again_when_the_page_returns_and_ends_with_the_game(screens):
    screen = screens(reduced_motion="reduce")
    screen.page.add_init_script("""
        window.locks = [];
        navigator.wakeLock.request = async () => {
            locks.push("taken");
            return { release: () => locks.push("released") };
        };
    """)
    screen.sit(opening())
    screen.page.wait_for_function("() => locks.length")
    set_hidden(screen, True)
    set_hidden(screen, False)
    screen.go()
    screen.page.wait_for_function("() => locks.includes('released')")
    set_hidden(screen, False)
    assert screen.page.evaluate("locks") == ["taken", "taken", "released"]
