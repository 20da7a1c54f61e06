"""The guide, its voice and its hints, mostly with Penguin Plunge as the game."""

import pytest
from playwright.sync_api import expect

import tidebox
from tests.advice.cases import record_of_case
from tests.browser.lagoonies.scenes import scene as sea_scene
from tests.browser.penguin_plunge.scenes import opening, scene
from tests.browser.piratjakten.scenes import scene as raid_scene
from tests.browser.screens import on_both_transports
from tests.browser.speech import Speech

FETCH = "Fetch your little penguins, starting with number 1."
ROLL = "Yellow, tap the die!"


@pytest.fixture
def screen(screens):
    """Its clock can be put forward, and it notes each thing said, since those come and go."""
    screen = screens(reduced_motion="reduce")
    screen.page.clock.install()
    screen.page.add_init_script("""
        window.bubbles = [];
        let last;
        new MutationObserver(() => {
            const text = document.querySelector("[data-talking] p")?.textContent;
            if (text && text !== last) bubbles.push(text);
            last = text;
        }).observe(document, {
            subtree: true, attributeFilter: ["data-talking"], childList: true, characterData: true,
        });
    """)
    return screen


def bubbles(screen, count):
    """The first so many since the page was loaded."""
    screen.page.wait_for_function("(count) => bubbles.length >= count", arg=count)
    return screen.page.evaluate("bubbles")[:count]


def let_pass(screen, seconds):
    screen.page.clock.fast_forward(seconds * 1000)


def wait_for_finger_on(screen, target):
    screen.page.wait_for_function(
        """(target) => {
            const hand = document.querySelector(".crab[data-out] .glove");
            if (!hand) return false;
            const [a, b] = [hand.getBoundingClientRect(), target.getBoundingClientRect()];
            const gaps = [a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom];
            return Math.max(...gaps) < 8;
        }""",
        arg=target.element_handle(),
    )


def test_a_rule_is_explained_once_on_a_device_until_a_grown_up_asks_again(screen):
    screen.sit(opening())
    assert bubbles(screen, 1) == [FETCH]
    let_pass(screen, 7)
    assert bubbles(screen, 2) == [FETCH, ROLL]
    wait_for_finger_on(screen, screen.choice("roll"))

    screen.page.reload()
    assert bubbles(screen, 1) == [ROLL]

    screen.button("Pause").click()
    screen.button("For grown-ups").click()
    screen.button("Explain the rules again as we play").click()
    screen.button("Close").click()
    screen.button("Play on").click()
    screen.page.wait_for_function("(text) => bubbles.includes(text)", arg=FETCH)


def test_after_a_first_game_the_guide_comes_only_to_nudge_or_when_called(screen):
    screen.sit(opening())
    bubbles(screen, 1)
    screen.sit(scene("over"))
    screen.outcome.wait_for()
    screen.sit(opening())
    screen.page.reload()
    screen.choice("roll").wait_for()
    screen.hold_still()
    assert screen.page.locator(".guide [data-out], [data-talking]").count() == 0

    let_pass(screen, 9)
    assert bubbles(screen, 1) == [ROLL]
    wait_for_finger_on(screen, screen.choice("roll"))

    let_pass(screen, 5)
    expect(screen.page.locator("[data-talking]")).to_have_count(0)
    screen.button("Say it again").click()
    assert bubbles(screen, 2) == [ROLL, ROLL]


@pytest.mark.needs_server
def test_steps_are_counted_aloud_and_nothing_is_said_before_the_first_tap(screen):
    speech = Speech(screen.page)
    screen.sit(opening("roll 3"), speed="fast")
    bubbles(screen, 1)
    assert speech.texts == []
    screen.choice("move a7").click()
    screen.choice("roll").wait_for()
    assert [text for text in speech.texts if text.isdigit()] == ["1", "2", "3"]


def test_voice_and_effects_have_a_switch_each_and_both_are_remembered(screen):
    speech = Speech(screen.page)
    screen.page.add_init_script("""
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };
    """)
    screen.sit(opening())
    for off, on in (("Voice", "Sound effects"), ("Sound effects", "Voice")):
        screen.button("Pause").click()
        screen.button(off).click()
        screen.page.reload()
        expect(screen.button(off)).to_have_attribute("aria-pressed", "false")
        expect(screen.button(on)).to_have_attribute("aria-pressed", "true")
        screen.button("Play on").click()
        screen.choice("roll").wait_for()
        screen.button("Say it again").click()
        screen.button("Pause").click()
        heard = {"Voice": speech.texts, "Sound effects": screen.page.evaluate("notes")}
        assert heard[on]
        assert not heard[off]
        screen.button(off).click()
        screen.button("Play on").click()


def test_the_help_button_pauses_and_a_tapped_rule_is_read_aloud(screen):
    speech = Speech(screen.page)
    screen.sit(opening())
    screen.button("How to play").click()
    expect(screen.choices).to_have_count(0)
    rule = screen.page.locator(".rules-page button").nth(4)
    rule.click()
    speech.wait_for(rule.inner_text())
    screen.button("Close").click()
    screen.choice("roll").wait_for()


@pytest.mark.parametrize("name", ["move", "pick", "place"])
def test_a_hint_lights_a_choice_and_gives_a_reason_until_it_is_answered(screen, name):
    Speech(screen.page)
    screen.sit(scene(name))
    screen.button("Give me a hint").click()
    light = screen.page.locator("[data-hint]")
    hinted = screen.choice(light.get_attribute("data-hint"))
    wait_for_finger_on(screen, hinted)
    screen.page.wait_for_function("() => spoken.some(([, text]) => bubbles.includes(text))")
    lit, choice = light.bounding_box(), hinted.bounding_box()
    assert lit["width"] > choice["width"]
    assert lit["height"] > choice["height"]
    hinted.click()
    expect(light).to_have_count(0)


def test_a_grown_up_switches_hints_off_for_this_game_and_the_next(screen):
    screen.sit(opening("roll 3"))
    screen.button("Pause").click()
    screen.button("For grown-ups").click()
    screen.page.get_by_label("Offer the hint button").click()
    expect(screen.page.locator("[data-tool=hint]")).to_have_count(0)
    screen.go("new/penguin-plunge")
    screen.page.locator("[data-start]").click()
    screen.button("Say it again").wait_for()
    assert screen.button("Give me a hint").count() == 0


def caption(screen):
    return screen.page.locator("[data-guide] p")


def test_the_guide_spares_ones_own_next_penguin_and_pictures_the_one_it_points_at(screen):
    screen.sit(record_of_case("penguins-own-colour"))
    wait_for_finger_on(screen, screen.choice("tower yellow 3"))
    expect(screen.page.locator("[data-guide] .vignette text")).to_have_text("3")


@pytest.mark.needs_server
def test_a_lessons_picture_goes_as_soon_as_the_finger_moves_on(screen):
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 60)
    screen.sit(record_of_case("pirates-only-danger"))
    screen.page.clock.run_for(200)
    expect(caption(screen)).to_have_text("You may move any child that you like.")
    screen.page.get_by_role("button", name="Move Dino").first.click()
    expect(caption(screen)).to_have_text("That way is risky. Tap this child instead.")


@pytest.mark.needs_server
def test_the_finger_waits_while_a_lesson_pictures_something_else(screen):
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 60)
    screen.sit(opening("roll 3"))
    screen.page.clock.run_for(600)
    expect(caption(screen)).to_have_text("You may stop before all your steps are used.")
    assert screen.page.locator(".crab[data-out]").count() == 0
    screen.page.clock.run_for(7000)
    expect(screen.page.locator(".crab[data-out]")).to_have_count(1)


def test_the_guide_points_at_another_child_and_never_at_the_plank(screen):
    screen.sit(record_of_case("pirates-only-danger"))
    screen.choice("pick 4").click()
    screen.choice("move 4 to m8").wait_for()
    alva = screen.page.locator('[data-target="portrait 1"]')
    wait_for_finger_on(screen, alva)
    alva.click()
    wait_for_finger_on(screen, screen.choice("move 1 to m1"))


@on_both_transports
def test_the_bulb_works_again_after_another_child_was_picked_and_after_help(screen):
    def ask():
        screen.button("Give me a hint").click()
        action = light.get_attribute("data-hint")
        wait_for_finger_on(screen, screen.choice(action))
        return action

    screen.sit(record_of_case("pirates-only-danger"))
    light = screen.page.locator("[data-hint]")
    hinted = ask()
    screen.page.locator('[data-target="portrait 4"]').click()
    expect(light).to_have_count(0)
    assert ask() == hinted
    screen.button("How to play").click()
    screen.button("Close").click()
    screen.choices.first.wait_for()
    assert ask() == hinted


def test_a_child_stuck_in_the_search_hears_that_any_lens_will_do_and_sees_no_finger(screen):
    taught = ["lagoonies/" + lesson for lesson in ("find", "race", "any", "peer", "(finished)")]
    screen.page.add_init_script(f"localStorage.setItem('tidebox.taught', {taught}.join('\\n'))")
    screen.sit(sea_scene("calm"))
    expect(caption(screen)).to_contain_text("tap a lens")
    let_pass(screen, 9)
    assert bubbles(screen, 1) == ["If you cannot see the ghost, any lens will do."]
    assert screen.page.locator(".guide [data-out]").count() == 0


def test_the_countdowns_lesson_shows_no_number_of_its_own(screen):
    screen.sit(sea_scene("countdown"))
    assert bubbles(screen, 1) == ["The last player has a count of ten."]
    assert screen.page.locator("[data-guide] .vignette text").count() == 0


@pytest.mark.parametrize("game", ["penguin-plunge", "piratjakten", "lagoonies"])
@pytest.mark.needs_server
def test_the_finger_is_on_the_die_during_the_first_lesson(screen, game):
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 60)
    screen.sit(tidebox.Record(tidebox.load(game)))
    screen.choices.first.wait_for()
    screen.page.clock.run_for(600)
    expect(screen.page.locator("[data-talking] p")).not_to_contain_text("die")
    expect(screen.page.locator(".crab[data-out]")).to_have_count(1)
    screen.page.clock.resume()
    wait_for_finger_on(screen, screen.page.locator('[data-target="main"]'))
    assert screen.page.evaluate("bubbles.length") == 1


@pytest.mark.parametrize("size", [(375, 553), (667, 331)])
def test_on_a_phone_the_whole_glove_shows_and_the_portrait_that_it_means_is_ringed(screen, size):
    width, height = size
    screen.page.set_viewport_size({"width": width, "height": height})
    screen.sit(raid_scene("move"))
    portrait = screen.page.locator('[data-target="portrait 1"]')
    wait_for_finger_on(screen, portrait)
    screen.hold_still()
    glove = screen.page.locator(".crab .glove").bounding_box()
    assert 0 <= glove["x"] <= width - glove["width"]
    assert 0 <= glove["y"] <= height - glove["height"]
    ring = screen.page.locator(".meant").bounding_box()
    assert ring == pytest.approx(portrait.bounding_box(), abs=1)
