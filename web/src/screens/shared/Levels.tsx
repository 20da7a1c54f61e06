/** How well the computer plays, in pictures: a baby robot, a grown one and a champion. */

import type { GameOnOffer } from "../../generated/protocol";
import { Pips } from "../../kit/art/Pips";
import { INK, outlined } from "../../kit/art/paint";
import { DiePicture, Put } from "../../kit/art/signs";
import { tune } from "../../kit/audio/sound";
import { speak } from "../../kit/audio/voice";
import { Vignette } from "../../kit/controls/Dock";
import { press } from "../../kit/input/press";
import { words } from "../../words";
import { Sheet } from "./Sheet";

export type Level = GameOnOffer["default_level"];

const STARS: Record<Level, number> = { easy: 1, normal: 2, strong: 3, random: 0 };
const STAR = "M0-12l3.7 7.3 8.1 1.2-5.9 5.8 1.4 8.1L0 6.6l-7.3 3.8 1.4-8.1-5.9-5.8 8.1-1.2z";

function Robot({ level }: { level: Level }) {
  const metal = { easy: "#bfeccf", normal: "#a9d8f5", strong: "#cdb8f5", random: "" }[level];
  return (
    <g {...outlined(3.5)}>
      {level === "strong" ? (
        <path d="M-20-24l-4-22 14 10 10-14 10 14 14-10-4 22z" fill="#ffc53d" />
      ) : (
        <>
          <path d={level === "easy" ? "M0-24q-9-10 1-15" : "M0-24v-13"} fill="none" />
          <circle cy="-41" r="6" fill="#ff8a7a" />
        </>
      )}
      <rect x="-41" y="-8" width="82" height="20" rx="7" fill="#ff8a7a" />
      <rect x="-33" y="-25" width="66" height="54" rx={level === "easy" ? 26 : 14} fill={metal} />
      {[-14, 14].map((x) => (
        <g key={x}>
          <circle cx={x} cy="-3" r="9" fill="#fff" stroke-width={level === "strong" ? 4 : 0} />
          <circle cx={x} cy="-2" r="4.5" fill={INK} stroke="none" />
        </g>
      ))}
      {level === "strong" && <path d="M-5-4h10" />}
      {level === "easy" ? (
        <>
          <circle cy="24" r="7" fill="none" />
          <ellipse cy="15" rx="11" ry="6.5" fill="#ff8fb8" />
        </>
      ) : (
        <path d="M-11 14q11 10 22 0" fill="none" />
      )}
    </g>
  );
}

export function LevelPicture({ level }: { level: Level }) {
  const stars = STARS[level];
  return (
    <Vignette>
      {stars ? (
        <Put y={-5 + (3 - stars) * 2} scale={0.56 + 0.11 * stars}>
          <Robot level={level} />
        </Put>
      ) : (
        <Put scale={0.8} turn={12}>
          <DiePicture>
            <Pips count={5} size={50} />
          </DiePicture>
        </Put>
      )}
      {Array.from({ length: stars }, (_, n) => (n - (stars - 1) / 2) * 28).map((x) => (
        <path key={x} d={STAR} transform={`translate(${x} 36)`} fill="#ffc53d" {...outlined(2.5)} />
      ))}
    </Vignette>
  );
}

interface Props {
  seat: string;
  chosen: Level;
  onChoose(level: Level): void;
}

export function LevelSheet({ seat, chosen, onChoose }: Props) {
  const choose = (level: Level) => {
    tune([0, 4, 7].slice(0, STARS[level] || 1));
    speak(words.levels[level], "lesson");
    onChoose(level);
  };
  return (
    <Sheet title={words.howWell(seat)} onClose={() => onChoose(chosen)}>
      <div class="picture-choices levels">
        {(Object.keys(STARS) as Level[]).map((level) => (
          <button
            key={level}
            type="button"
            aria-pressed={level === chosen}
            {...press(() => choose(level))}
          >
            <LevelPicture level={level} />
            {words.levels[level]}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
