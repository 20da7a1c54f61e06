import "./preview.css";
import { outlined } from "../../kit/art/paint";
import { Put, Sparkle } from "../../kit/art/signs";
import { note } from "../../kit/audio/sound";
import { Vignette } from "../../kit/controls/Dock";
import type { Preview } from "../../kit/game";
import { press } from "../../kit/input/press";
import { Child, ChildHead } from "./art/Child";
import { Boat, Flag, Ladder, Porthole, Sail } from "./art/fittings";
import { Mascot } from "./art/Mascot";
import { Guards } from "./art/Pirate";
import { DECK, DUSK, GOLD, HULL, LAMP, RED, ROPE, SEA, TIMBER } from "./art/palette";
import { Chest, Lifebuoy } from "./art/things";
import { previewWords } from "./words/preview";

const swell = (y: number, x: number) => `M${x} ${y}q20 12 40 0${"t40 0".repeat(11)}V300H${x}z`;

function Picture() {
  return (
    <g>
      <rect width="400" height="300" fill={DUSK[0]} />
      {DUSK.slice(1).map((paint, n) => (
        <path
          key={paint}
          d={`M0 ${34 + 36 * n}q100-${14 + 4 * (n % 2)} 200 0t200 0v200H0z`}
          fill={paint}
        />
      ))}
      <circle cx="58" cy="206" r="44" fill={LAMP} />
      <Sparkle x={36} y={30} fill="#fff3c2" />
      <Sparkle x={104} y={52} size={0.6} fill="#fff3c2" />
      <Sparkle x={372} y={24} size={0.8} fill="#fff3c2" />
      <path d={swell(208, -20)} fill={SEA[0]} />
      <g {...outlined()}>
        <path d="M240 14h8l3 170h-14z" fill={TIMBER} />
        <Put x={244} y={50}>
          <Sail width={150} height={104} />
        </Put>
        <Put x={246} y={14} scale={0.6}>
          <Flag jolly />
        </Put>
        <Put x={262} y={184} scale={0.86}>
          <Guards />
        </Put>
        <Put x={343} y={152} scale={0.46}>
          <Chest />
        </Put>
        <path d="M112 158l52 18h152v-26h76q0 84-46 116H190q-54-30-78-108z" fill={HULL} />
        <path
          d="M127 190q24 10 44 10h214"
          fill="none"
          stroke={RED}
          stroke-width="11"
          stroke-linecap="butt"
        />
        <path d="M112 158l52 18h152v-26h76" fill="none" stroke-width="11" />
        <path d="M112 158l52 18h152v-26h76" fill="none" stroke={DECK} stroke-width="5.5" />
        <circle cx="110" cy="155" r="8" fill={GOLD} />
      </g>
      {[236, 284, 332].map((x) => (
        <Put key={x} x={x} y={226}>
          <Porthole />
        </Put>
      ))}
      <Put scale={0.62}>
        <Ladder from={{ x: 296, y: 284 }} to={{ x: 262, y: 420 }} paint={ROPE} />
      </Put>
      <path d={swell(254, -34)} fill={SEA[2]} />
      <Put x={122} y={270} scale={0.86}>
        <g class="bob">
          {[2, 3, 0].map((piece, n) => (
            <Put key={piece} x={58 * (n - 1)} y={-4}>
              <Child piece={piece} mood={n === 2 ? "happy" : "calm"} pirate={n === 1} />
            </Put>
          ))}
          <Boat />
        </g>
      </Put>
    </g>
  );
}

/** Two to six heads in a huddle. */
function Huddle({ count }: { count: number }) {
  const across = count > 4 ? 3 : 2;
  const rows = Math.ceil(count / across);
  return (
    <>
      {Array.from({ length: count }, (_, piece) => piece).map((piece) => {
        const row = Math.floor(piece / across);
        const inRow = Math.min(across, count - row * across);
        const x = ((piece % across) - (inRow - 1) / 2) * (across === 3 ? 31 : 42);
        return (
          <Put
            key={piece}
            x={x}
            y={3 + (row - (rows - 1) / 2) * 41}
            scale={across === 3 ? 0.52 : 0.62}
          >
            <ChildHead piece={piece} />
          </Put>
        );
      })}
    </>
  );
}

const PictureRules: Preview["PictureRules"] = ({ offered, rules, onChange }) => {
  const rule = offered.find(({ name }) => name === "pieces");
  if (!rule || rule.values.length < 2) return null;
  const { name, values } = previewWords.rules.pieces;
  return (
    <fieldset class="crew-size" aria-label={name}>
      {rule.values.map(Number).map((count) => (
        <button
          key={count}
          type="button"
          aria-label={(values as Record<number, string>)[count]}
          aria-pressed={count === (rules.pieces ?? rule.default)}
          {...press(() => {
            note(2 * count - 6);
            onChange("pieces", count);
          })}
        >
          <Vignette>
            <Huddle count={count} />
          </Vignette>
        </button>
      ))}
    </fieldset>
  );
};

export const preview: Preview = {
  words: previewWords,
  backdrop: "#ffe3c4",
  Picture,
  Character: Mascot,
  HeadStartToken: () => (
    <Put scale={1.8}>
      <Lifebuoy />
    </Put>
  ),
  PictureRules,
  load: () => import("./ui"),
};
