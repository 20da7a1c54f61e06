import { Rabbit, Turtle } from "lucide-preact";
import { outlined } from "../../kit/art/paint";
import { Put, Sparkle } from "../../kit/art/signs";
import type { Skin } from "../../kit/art/skin";
import { RoundButton } from "../../kit/controls/RoundButton";
import type { Preview } from "../../kit/game";
import { blob } from "../../kit/geometry";
import { Jellyfish, Moustache, Pufferfish, Seahorse } from "./art/ghosts";
import { Kraken } from "./art/Kraken";
import { Dome, GLASS, Shine } from "./art/lens";
import { DEPTHS, GLOW, SAND, SHALLOWS, TILE, WATER } from "./art/palette";
import { Bubbles, Coral, Weed } from "./art/reef";
import { Starfish } from "./art/Starfish";
import { Tile } from "./art/Tile";
import { previewWords } from "./words/preview";

function Character({ look, paint }: Skin) {
  return (
    <Put scale={0.95}>
      <Starfish look={look} paint={paint} />
    </Put>
  );
}

const LENSES = [
  { x: 66, y: 82, scale: 0.48, turn: -14, Ghost: Seahorse },
  { x: 338, y: 72, scale: 0.44, turn: 12, Ghost: Pufferfish },
  { x: 200, y: 132, scale: 0.84, turn: -6, Ghost: Moustache },
];

function Picture() {
  return (
    <g>
      <rect width="400" height="300" fill={DEPTHS} />
      <path d={blob(215, 160, 8, 11, 0.14)} transform="translate(200 140)" fill={WATER} />
      <path d={blob(132, 122, 2, 9, 0.14)} transform="translate(200 134)" fill={SHALLOWS} />
      <circle cx="200" cy="132" r="98" fill={GLOW} opacity="0.35" />
      <path d="M-10 262q100-30 210-8t210-8v70H-10z" fill={SAND} {...outlined(3)} />
      <Put x={22} y={272} scale={1.6}>
        <Weed />
      </Put>
      <Put x={378} y={266} scale={1.25}>
        <Coral />
      </Put>
      {LENSES.map(({ Ghost, turn, ...place }) => (
        <Put key={place.x} {...place}>
          <circle r={GLASS} fill={TILE} />
          <Put scale={1.8} turn={turn}>
            <Ghost />
          </Put>
          <Dome flat />
          <Shine />
        </Put>
      ))}
      <Put x={204} y={262} scale={0.62} turn={8}>
        <Jellyfish />
      </Put>
      <Put x={306} y={228} scale={1.2} turn={6}>
        <Kraken />
      </Put>
      <Put x={100} y={226} scale={1.15} turn={-12}>
        <g class="bob">
          <Starfish look={3} paint="#ffc53d" />
        </g>
      </Put>
      <Put x={372} y={152} scale={0.8}>
        <Bubbles />
      </Put>
      <Sparkle x={128} y={30} size={1.2} fill={GLOW} />
      <Sparkle x={276} y={26} size={0.8} fill={GLOW} />
      <Sparkle x={44} y={156} size={0.8} fill={GLOW} />
    </g>
  );
}

const PACES = [
  { value: "race", icon: Rabbit },
  { value: "turns", icon: Turtle },
] as const;

const PictureRules: Preview["PictureRules"] = ({ offered, rules, onChange }) => {
  const chosen = rules.search ?? offered.find(({ name }) => name === "search")?.default;
  return (
    <div class="row">
      {PACES.map(({ value, icon }) => (
        <RoundButton
          key={value}
          icon={icon}
          label={previewWords.rules.search.values[value]}
          on={chosen === value}
          onPress={() => onChange("search", value)}
        />
      ))}
    </div>
  );
};

export const preview: Preview = {
  words: previewWords,
  backdrop: "#d5f3f4",
  Picture,
  Character,
  HeadStartToken: () => <Tile kind="bob" />,
  PictureRules,
  load: () => import("./ui"),
};
