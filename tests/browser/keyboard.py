"""Playing with no pointer."""

import json

from tests.browser.screens import Screen

_FOCUSED = "[data-choice]:focus, .target:focus"


def traffic(screen: Screen, kind: str) -> list[dict]:
    """A list that fills with each `framesent` or `framereceived` of sockets opened from now on."""
    messages = []
    screen.page.on(
        "websocket", lambda socket: socket.on(kind, lambda text: messages.append(json.loads(text)))
    )
    return messages


def tab_to(screen: Screen, control) -> None:
    for _ in range(60):
        if control.evaluate("one => one === document.activeElement"):
            return
        screen.page.keyboard.press("Tab")
    raise AssertionError("The keyboard never reaches it.")


def answer_by_keyboard(screen: Screen, sent: list[dict]) -> bool:
    """Whether Tab and Enter send an action. A choice may take a step or two."""
    sent.clear()
    tab_to(screen, screen.choices.first)
    for _ in range(3):
        screen.page.keyboard.press("Enter")
        screen.hold_still()
        if any(message["type"] == "act" for message in sent):
            return True
    return False


def play_by_keyboard(screen: Screen) -> int:
    """Follows each hint, and otherwise takes the choice that has the focus. Counts the choices."""
    page, hint = screen.page, screen.button("Give me a hint")
    focused = page.locator(_FOCUSED)
    tab_to(screen, screen.choices.first)
    for count in range(3000):
        focused.or_(screen.outcome).first.wait_for()
        if screen.outcome.count():
            return count
        if hint.is_enabled():
            tab_to(screen, hint)
            page.keyboard.press("Enter")
            focused.wait_for()
        page.keyboard.press("Enter")
    raise AssertionError("The game does not end.")
