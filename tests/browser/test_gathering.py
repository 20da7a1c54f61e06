"""A family gathers in the waiting room, plays to the end, and comes back."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import tidebox
from tests.browser.inspection import VIEWPORTS, faults
from tests.browser.screens import scenes_of
from tests.serving import IMPATIENT, Server
from tidebox.games import GAMES


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared"), command=IMPATIENT, flags=["--share"]) as server:
        yield server


@pytest.fixture
def device(screens, server):
    def another(size="phone", **options):
        screen = screens(size, reduced_motion="reduce", **options)
        screen.address = f"http://family.test:{server.port}/"
        return screen

    return another


def invite(host, record, *players):
    """Open a waiting room, and give the link to it."""
    host.sit(record, players, gathering=True)
    return host.page.locator(".invitation a").inner_text()


def new_game(name, players):
    return tidebox.Record(tidebox.load(name, players=players))


def own(screen):
    return screen.page.locator(".seat[data-own]")


def scans(screen):
    """What a decoder reads in a picture of the screen, at each size."""
    read = {}
    for width, height in VIEWPORTS:
        screen.page.set_viewport_size({"width": width, "height": height})
        picture = Image.open(io.BytesIO(screen.page.screenshot(type="jpeg", quality=60)))
        read[width, height] = [code.text for code in zxingcpp.read_barcodes(picture)]
    return read


def test_the_qr_code_is_read_and_all_fits_at_every_size_with_the_most_seats(device):
    host, child = device(locale="de-DE"), device(locale="de-DE")
    link = invite(host, new_game("piratjakten", 6), "person", "bot", *["guest"] * 4)
    child.page.goto(link)
    child.page.locator(".characters").wait_for()
    found = faults(child, "room/newcomer")
    child.page.locator("[data-holder=free] button").first.click()
    child.page.locator("[data-holder=here]").wait_for()
    found += faults(host, "room/host")
    assert not found, "\n".join(found)
    assert scans(host) == {size: [link] for size in VIEWPORTS}
    host.button("Mitspielende und Geräte").click()
    host.page.locator("dialog .qr").wait_for()
    host.page.locator("main > .invitation").evaluate("behind => behind.remove()")
    assert scans(host) == {size: [link] for size in VIEWPORTS}


def follow_hints_to_the_end(players):
    while not players[0].outcome.count():
        for screen in (screen for screen in players if screen.choices.count()):
            hint, choice = screen.button("Give me a hint"), screen.choices.first
            if hint.is_enabled():
                hint.click()
                action = screen.page.locator("[data-hint]").get_attribute("data-hint")
                choice = screen.choice(action).first
            choice.click()


@pytest.mark.parametrize("name", GAMES)
def test_a_late_game_goes_from_the_waiting_room_to_its_end_on_three_devices(device, name):
    host, child, television = device(), device(), device()
    scenes = scenes_of(name)
    record = scenes.scene(scenes.ENDGAME)
    players, (turn,) = ["person"] * record.game.players, record.state.actors
    players[turn] = "guest"
    link = invite(host, record, *players)
    television.page.goto(link)
    television.button("Just watch").click()
    television.page.locator(".qr").wait_for()
    child.page.goto(link)
    colour = record.game.chosen.colours[turn].title()
    child.button(f"Play as {colour}").click()

    expect(own(child)).to_contain_text(colour)
    expect(
        host.page.locator("[data-own] .own, .own-characters").locator("visible=true").last
    ).to_be_in_viewport()
    expect(own(host)).to_have_count(len(players) - 1)
    expect(television.page.locator(".tools button")).to_have_count(3)
    expect(television.page.locator("[aria-disabled=true], [data-own]")).to_have_count(0)
    follow_hints_to_the_end([host, child])
    for screen in (child, television):
        expect(screen.outcome.locator("h2")).to_have_text(host.outcome.locator("h2").inner_text())


def test_a_lost_host_is_let_in_again_from_a_new_device_and_a_guest_takes_over_and_leaves(device):
    host, child, new = device(), device(), device()
    link = invite(host, new_game("penguin-plunge", 3), "person", "guest", "guest")
    child.page.goto(link)
    child.button("Ask to play Yellow").click()
    host.button("Somebody wants to be Yellow").wait_for()
    child.button("Play as Green").click()
    expect(host.page.locator(".doorbell")).to_have_count(0)
    child.button("Red: Free").click()
    child.button("Be Red instead").click()
    expect(host.page.locator("[data-holder=free] button")).to_have_accessible_name("Green: Free")
    host.button("Start with the computer").click()
    host.choice("roll").wait_for()
    host.page.close()

    new.page.goto(link)
    bell = child.button("The host is gone").bounding_box()
    board = child.page.locator("[data-board]").bounding_box()
    assert bell["y"] >= board["y"] + board["height"]
    new.button("Ask to play Yellow").click()
    sign = new.page.locator(".sign").get_attribute("aria-label")
    expect(new.page.locator(".doorbell")).to_have_count(0)
    child.button("Somebody wants to be Yellow").click()
    expect(child.page.locator(".sign")).to_have_accessible_name(sign)
    child.button("Let them in").click()
    new.choice("roll").wait_for()
    new.button("Pause").click()
    child.page.locator("dialog").get_by_role("button", name="The host is gone").click()
    new.button("Play on").click()
    expect(child.page.locator("dialog > h2").first).to_have_text("Menu")
    child.page.set_viewport_size({"width": 667, "height": 331})
    child.button("Take over as host").click()
    expect(child.page.locator(".seat-list li").first).to_be_in_viewport(ratio=1)
    lock = child.button("Lock the table, so that nobody else can join")
    lock.wait_for()

    new.button("Pause").click()
    new.button("Play on").click()
    new.choice("roll").wait_for()
    expect(lock).to_be_visible()
    child.button("Close").click()
    new.button("Pause").click()
    child.button("Play on").wait_for()
    new.button("Leave this game").click()
    new.page.locator("button.danger").click()
    new.page.locator(".home").wait_for()
    child.choices.first.wait_for()


def test_an_invitation_that_is_shown_or_followed_in_an_outage_recovers(device):
    host, child = device(), device()
    link = invite(host, new_game("penguin-plunge", 2), "person", "guest")
    for screen, path, address in [(host, "invitation", None), (child, "join", link)]:
        screen.page.route(f"**/{path}", lambda route: route.abort("connectionrefused"), times=1)
        screen.page.goto(address) if address else screen.page.reload()
    host.page.locator(".qr").wait_for()
    child.button("Play as Green").wait_for()
    table = host.page.url.rpartition("/")[2]
    host.excuse_outage(f"/api/tables/{table}/invitation")
    child.excuse_outage("/api/join")
