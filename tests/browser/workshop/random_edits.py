"""Edits with no plan. The screen notes any error that they cause."""

from random import Random

from tests.browser.workshop.parent import Parent

_CONTROLS = """:is(nav, .row, .palette, .coach, .to-do, .setting-cards, .easel-buttons)
    button:not(:has(.lucide-camera))"""
_KEYS = ["Enter", "Delete", "Escape", "n", "p", "+", "-", "ArrowUp", "Control+z", "Control+y"]
# A click with no pointer, as a screen reader gives, needs no scrolling.
_PRESS = """(all, share) => {
    const open = all.filter((one) => one.closest("dialog"));
    const among = open.length ? open : all;
    among[Math.floor(share * among.length)].click();
}"""
_DRAWN = "all => all.map(one => [one.dataset.thing, one.firstChild.getAttribute('transform')])"


def edit_at_random(parent: Parent, whim: Random, edits: int) -> None:
    """Starts from the game's own board. A reload at the end must show the same draft."""
    page = parent.page
    parent.enter("default")
    parent.wait_for_check()
    first, things = parent.board, page.locator("[data-thing]")

    def spot() -> list[float]:
        if things.count() and whim.random() < 0.7:
            thing = things.nth(whim.randrange(things.count())).get_attribute("data-thing")
            x, y = parent.pixel_of(thing)
            if 30 < x < 600 and 100 < y < 660:
                return [x, y]
        return [whim.uniform(30, 600), whim.uniform(100, 660)]

    def press(controls: str) -> None:
        page.locator(f"{controls}, dialog button").evaluate_all(_PRESS, whim.random())

    for _ in range(edits):
        deed = whim.random()
        if deed < 0.3 or not page.locator(".palette").count():
            press(_CONTROLS if deed < 0.85 else "nav button")
        elif deed < 0.8:
            parent.hand.tap(*spot())
        elif deed < 0.9:
            parent.drag(spot(), spot(), 2)
        else:
            page.locator(".drawing").press(whim.choice(_KEYS))

    def shown() -> tuple:
        return parent.problems(), parent.board, things.evaluate_all(_DRAWN)

    before = shown()
    assert parent.board != first
    markup = page.locator("main").inner_html()
    assert [slip for slip in ("undefined", "NaN", "[object") if slip in markup] == []
    page.reload()
    assert shown() == before
