/**
 * Speech, with the device's own voices. Play never waits for it: many devices have no voice, and
 * some never say that they have finished, so each utterance also has a time by which it is over.
 */

import { effect } from "@preact/signals";
import { setting } from "../setting";
import { bestVoice } from "./voiceChoice";

export const voice = setting("voice", ["on", "off"]);

/**
 * `count` is of use only now: it cuts in on anything but a lesson, or else is dropped.
 * `news` waits its turn, and only the newest two wait. `lesson` cuts in, and is heard out.
 */
type Manner = "count" | "news" | "lesson";

const MOST_WAITING = 2;

let touched = false;
let current: { manner: Manner; timer: number } | undefined;
let waiting: string[] = [];

for (const kind of ["pointerup", "keydown"]) {
  addEventListener(
    kind,
    () => {
      // Safari speaks later on only if its first utterance came straight from a tap.
      if (!touched) withSpeech((speech) => speech.speak(new SpeechSynthesisUtterance("")));
      touched = true;
    },
    { capture: true },
  );
}

/** About how long a text takes to say to a child. */
export const timeToSay = (text: string): number => 900 + 75 * text.length;

function withSpeech<T>(use: (speech: SpeechSynthesis) => T): T | undefined {
  try {
    return use(speechSynthesis);
  } catch {
    return undefined;
  }
}

const speaker = () => bestVoice(withSpeech((speech) => speech.getVoices()) ?? []);

export const hasVoice = (): boolean => speaker() !== undefined;

function cutOff(): void {
  clearTimeout(current?.timer);
  if (current) withSpeech((speech) => speech.cancel());
  current = undefined;
}

function utter(text: string, manner: Manner): void {
  cutOff();
  const end = () => {
    if (current !== mine) return;
    cutOff();
    const next = waiting.shift();
    if (next) utter(next, "news");
  };
  const mine = { manner, timer: setTimeout(end, 1.5 * timeToSay(text)) };
  current = mine;
  withSpeech((speech) => {
    const chosen = speaker();
    const how = { voice: chosen, lang: chosen?.lang, pitch: 1.15, onend: end, onerror: end };
    speech.speak(Object.assign(new SpeechSynthesisUtterance(text), how));
  });
}

/** Before the first tap words are dropped, never queued. */
export function speak(text: string, manner: Manner = "news"): void {
  if (!touched || voice.peek() === "off" || document.hidden || !hasVoice()) return;
  if (manner === "count" && current?.manner === "lesson") return;
  if (manner === "news" && current) {
    waiting = [...waiting, text].slice(-MOST_WAITING);
  } else {
    waiting = [];
    utter(text, manner);
  }
}

export function hush(): void {
  waiting = [];
  cutOff();
}

effect(() => {
  if (voice.value === "off") hush();
});
// Chromium lists its voices only some time after it is first asked.
speaker();
