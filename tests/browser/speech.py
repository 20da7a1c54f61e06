"""A stand-in for the browser's speech, which notes what it is asked to say."""

from playwright.sync_api import Page

_SCRIPT = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = [
        { lang: "en-US", localService: false, default: true },
        ...["en-GB", "de-DE", "sv-SE"].map((lang) => ({ lang, localService: true })),
    ];
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        cancel() {},
        speak(utterance) {
            if (utterance.text) spoken.push([utterance.lang, utterance.text]);
            if (ENDS) setTimeout(() => utterance.onend?.());
        },
    } });
"""


class Speech:
    """Make one before the page is opened. Unless it `ends`, no utterance ever finishes."""

    def __init__(self, page: Page, ends: bool = True) -> None:
        self._page = page
        page.add_init_script(_SCRIPT.replace("ENDS", str(ends).lower()))

    @property
    def texts(self) -> list[str]:
        return self._page.evaluate("spoken.map(([, text]) => text)")

    @property
    def voices(self) -> set[str]:
        return set(self._page.evaluate("spoken.map(([lang]) => lang)"))

    def wait_for(self, text: str) -> None:
        self._page.wait_for_function("(text) => spoken.some((one) => one[1] === text)", arg=text)
