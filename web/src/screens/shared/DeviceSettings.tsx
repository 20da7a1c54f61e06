/** What each device chooses for itself, and remembers. */

import type { Signal } from "@preact/signals";
import { MessageCircle, MessageCircleOff, Volume2, VolumeX } from "lucide-preact";
import { forgetLessons, hasTaught } from "../../guide/memory";
import { lessMotion } from "../../kit/animation/motion";
import { effects } from "../../kit/audio/sound";
import { hasVoice, speak, voice } from "../../kit/audio/voice";
import { RoundButton } from "../../kit/controls/RoundButton";
import { LANGUAGES, type Language, language } from "../../kit/language";
import { words } from "../../words";
import { OneOf, Tick } from "./Settings";

function flip(choice: Signal<"on" | "off">): void {
  choice.value = choice.value === "on" ? "off" : "on";
  if (choice === voice) speak(words.voice);
}

export function SoundButtons() {
  const [speaks, sounds] = [voice.value === "on", effects.value === "on"];
  return (
    <>
      <RoundButton
        icon={speaks ? MessageCircle : MessageCircleOff}
        label={words.voice}
        on={speaks}
        onPress={() => flip(voice)}
      />
      <RoundButton
        icon={sounds ? Volume2 : VolumeX}
        label={words.effects}
        on={sounds}
        onPress={() => flip(effects)}
      />
    </>
  );
}

export function DeviceSettings() {
  const tick = (name: string, choice: Signal<"on" | "off">) => (
    <Tick name={name} on={choice.value === "on"} onChange={() => flip(choice)} />
  );
  return (
    <section>
      <h3>{words.thisDevice}</h3>
      <OneOf
        name={words.language}
        values={Object.keys(LANGUAGES) as Language[]}
        chosen={language.value}
        wordFor={(one) => <span lang={one}>{LANGUAGES[one]}</span>}
        onChange={(one) => {
          language.value = one;
        }}
      />
      <fieldset class="one-of">
        <legend>{words.sound}</legend>
        {tick(words.voice, voice)}
        {tick(words.effects, effects)}
      </fieldset>
      {voice.value === "on" && !hasVoice() && <small>{words.noVoice}</small>}
      <fieldset class="one-of">
        <legend>{words.help}</legend>
        {tick(words.lessMotion, lessMotion)}
        <button type="button" aria-disabled={!hasTaught()} onClick={forgetLessons}>
          {words.teachAgain}
        </button>
      </fieldset>
    </section>
  );
}
