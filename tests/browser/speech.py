"""A stand-in for the browser's speech, which notes what it is asked to say."""

import json

from playwright.sync_api import Page

_VOICES = (
    {"lang": "en-US", "localService": False, "default": True},
    *({"lang": lang, "localService": True} for lang in ("en-GB", "de-DE", "sv-SE")),
)
_SCRIPT = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = VOICES;
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        cancel() {},
        speak(utterance) {
            if (utterance.text) spoken.push([utterance.lang, utterance.text, utterance.voice]);
            if (ENDS) setTimeout(() => utterance.onend?.());
        },
    } });
"""


class Speech:
    """Make one before the page is opened. Unless it `ends`, no utterance ever finishes."""

    def __init__(self, page: Page, ends: bool = True, voices=_VOICES) -> None:
        self._page = page
        script = _SCRIPT.replace("ENDS", json.dumps(ends)).replace("VOICES", json.dumps(voices))
        page.add_init_script(script)

    @property
    def texts(self) -> list[str]:
        return self._page.evaluate("spoken.map(([, text]) => text)")

    @property
    def voices(self) -> set[str]:
        return set(self._page.evaluate("spoken.map(([lang]) => lang)"))

    def wait_for(self, text: str) -> None:
        self._page.wait_for_function("(text) => spoken.some((one) => one[1] === text)", arg=text)
