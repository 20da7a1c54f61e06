"""Several browsers at one table, as on a home network."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import tidebox
from tests.browser.screens import played_until
from tests.line import Line
from tests.playing import play_out
from tests.serving import Server


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared"), flags=["--share"]) as server:
        yield server


@pytest.fixture
def device(screens, shared):
    """Opens devices that know the server by a plain-http name."""

    def another(size="tablet"):
        screen = screens(size, on=shared, reduced_motion="reduce")
        screen.address = f"http://family.test:{shared.port}/"
        return screen

    return another


def penguins(players=2):
    return tidebox.load("penguin-plunge", players=players)


def invitation(host):
    return host.page.locator(".invitation a").inner_text()


def test_two_browsers_play_to_the_end_and_on_to_a_rematch_over_plain_http(device):
    host, guest = device(), device("phone")
    late = played_until(
        penguins(), lambda state: any(p["carried"] == 3 for p in state.view()["pals"])
    )
    host.sit(late, ["person", "guest"])
    assert host.page.evaluate("isSecureContext") is False
    guest.page.goto(invitation(host))
    guest.button("Play as Green").click()
    host.button("Somebody wants to be Green").click()
    host.button("Let them in").click()
    expect(host.page.get_by_role("dialog")).to_have_count(0)

    clicks = {host: 0, guest: 0}
    while not (host.outcome.count() and guest.outcome.count()):
        for screen in clicks:
            if screen.choices.count():
                gain = screen.page.locator('[data-choice][aria-label*="just what you need"]')
                (gain if gain.count() else screen.choices).nth(
                    0 if gain.count() else clicks[screen] % screen.choices.count()
                ).click()
                clicks[screen] += 1
    assert min(clicks.values()) > 0

    finished = host.page.url
    guest.button("Play again").click()
    guest.choice("roll").wait_for()
    expect(host.outcome).to_have_count(0)
    assert host.page.url == guest.page.url != finished
    expect(host.choices).to_have_count(0)


def test_a_family_sets_up_joins_by_code_watches_and_changes_seats(device):
    host, child, television = device(), device("phone"), device("laptop")
    host.go("new/penguin-plunge")
    host.set_player("Green", "Another device")
    host.add_player("Red", "Another device")
    host.page.locator("[data-start]").click()
    code = host.page.locator(".code").inner_text()
    host.photograph("shell/tablet-invitation")

    for screen in (child, television):
        screen.go()
        screen.button("Join a game").click()
        screen.page.get_by_label("The game's code").fill(code.lower())
        screen.photograph("shell/join")
        screen.page.keyboard.press("Enter")
    television.button("Just watch").click()
    child.button("Play as Red").wait_for()
    child.photograph("shell/phone-pick-a-seat")
    child.button("Play as Red").click()
    host.button("Green: Free").click()
    host.button("Let the computer play Green").click()
    seats = television.page.get_by_role("list", name="Players")
    expect(seats).to_contain_text("Red: 0 of 3 little penguins. On another device.")
    host.choice("roll").wait_for()
    expect(television.choices).to_have_count(0)

    child.button("Pause").click()
    expect(television.page.get_by_role("status")).to_have_text("Paused")
    child.button("Players and devices").click()
    child.page.locator(".qr").wait_for()
    child.photograph("shell/phone-seats")
    child.page.close()
    expect(seats).to_contain_text("Red: 0 of 3 little penguins. Away.")
    television.photograph("shell/laptop-away")
    host.button("Players and devices").click()
    host.button("Let the computer play Red").click()
    host.button("Give Red back to its player").wait_for()


def test_a_link_that_swallows_frames_is_noticed_shown_and_healed(screens, server):
    with ExitStack() as stack:
        line = stack.enter_context(Line(server))
        screen = screens(on=line)
        stack.callback(screen.page.close)
        screen.sit(tidebox.Record(penguins()))
        screen.choice("roll").wait_for()
        line.swallowing = True
        screen.choice("roll").click()
        expect(screen.page.get_by_role("alert")).to_contain_text("Looking for Tidebox")
        line.swallowing = False
        log = screen.page.get_by_role("log")
        expect(log).to_contain_text("Yellow rolls")
        expect(screen.page.get_by_role("alert")).to_have_count(0)
        assert log.inner_text().count("rolls") == 1


def test_a_saved_record_opens_again_and_is_stepped_through(screens, tmp_path):
    screen = screens("phone-sideways")
    record = play_out(penguins(), 1)
    record.save(tmp_path / "game.json")
    screen.go()
    screen.page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    screen.button("One step on").click()
    log = screen.page.get_by_role("log")
    expect(log).to_contain_text("Little yellow number 1 is in pond")
    slider = screen.page.get_by_role("slider")
    slider.fill(str(len(record.steps) - 1))
    seats = screen.page.get_by_role("list", name="Players")
    expect(seats).to_contain_text("3 of 3")
    assert screen.misfits() == []
    screen.photograph("shell/phone-sideways-replay")
    screen.button("Play").click()
    expect(log).to_contain_text("goes to the igloo")
    screen.button("One step back").click()
    expect(slider).to_have_value(str(len(record.steps) - 1))
    screen.button("All games").click()
    screen.page.get_by_role("button", name="Watch Penguin Plunge again").wait_for()
