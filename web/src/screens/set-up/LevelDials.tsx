/** For grown-ups: each robot's level, in finer steps than the three pictures. */

import type { Signal } from "@preact/signals";
import { Minus, Plus } from "lucide-preact";
import { RoundButton } from "../../kit/controls/RoundButton";
import { words as kitWords } from "../../kit/words";
import { words } from "../../words";
import { type DialLevel, isOnDial, levelAt, PLACES, placeOf } from "./levels";
import { type Player, PlayerPicture } from "./PlayerPicture";
import { nameOf } from "./PlayerSheet";

const STEP = 5;

interface DialProps {
  seat: string;
  level: DialLevel;
  onChange(level: DialLevel): void;
}

function Dial({ seat, level, onChange }: DialProps) {
  const place = placeOf(level);
  const turnTo = (to: number) => onChange(levelAt(Math.max(0, Math.min(PLACES.strong, to))));
  return (
    <fieldset class="dial">
      <legend>
        {seat}: <output>{nameOf(level)}</output>
      </legend>
      <PlayerPicture player={level} />
      <RoundButton
        icon={Minus}
        label={words.dial.gentler}
        idle={place === 0}
        repeats="each"
        onPress={() => turnTo(place - STEP)}
      />
      <input
        type="range"
        aria-label={seat}
        aria-valuetext={nameOf(level)}
        max={PLACES.strong}
        step={STEP}
        value={place}
        onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
      />
      <RoundButton
        icon={Plus}
        label={words.dial.keener}
        idle={place === PLACES.strong}
        repeats="each"
        onPress={() => turnTo(place + STEP)}
      />
    </fieldset>
  );
}

interface Props {
  /** In the order of the seats. */
  colours: string[];
  players: Signal<Map<string, Player>>;
}

export function LevelDials({ colours, players }: Props) {
  const dials = colours.flatMap((colour) => {
    const level = players.value.get(colour);
    const set = (next: DialLevel) => {
      players.value = new Map(players.value).set(colour, next);
    };
    return isOnDial(level)
      ? [<Dial key={colour} seat={kitWords.seat(colour)} level={level} onChange={set} />]
      : [];
  });
  if (!dials.length) return null;
  return (
    <section>
      <h3>{words.dial.title}</h3>
      <p>{words.dial.scale(PLACES.easy, PLACES.normal, PLACES.strong)}</p>
      {dials}
    </section>
  );
}
