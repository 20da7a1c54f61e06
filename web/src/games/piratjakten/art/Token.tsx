import type { View } from "../../../generated/piratjakten";
import { outlined } from "../../../kit/art/paint";
import { PirateHead } from "./Pirate";
import { GOLD, OLD_GOLD, PAPER, RED, SILVER, STEEL } from "./palette";
import { Cuff, Lantern, Lifebuoy, Net, PlankSign, Sledgehammer } from "./things";

export type TokenName = View["tokens"][string];

export const THINGS = {
  lantern: Lantern,
  net: Net,
  cuff: Cuff,
  lifebuoy: Lifebuoy,
  sledgehammer: Sledgehammer,
  plank: PlankSign,
  pirate: () => (
    <g transform="translate(0 3) scale(.84)">
      <PirateHead />
    </g>
  ),
};

const QUESTION = "M-10-9q0-10 10-10t10 9q0 5-5 8T0 6m0 11v0";

/** A rim of so many points, with these two radii. */
function rim(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, n) => {
    const [angle, radius] = [(n * Math.PI) / points, n % 2 ? inner : outer];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

const COIN = rim(6, 36, 36);
const SPIKES = rim(14, 40, 33);

/** 72 across. Silver is round, gold has corners and a danger has spikes. */
export function Token({ face }: { face: TokenName }) {
  if (face === "silver" || face === "gold") {
    const [light, dark] = face === "gold" ? [GOLD, OLD_GOLD] : [SILVER, STEEL];
    return (
      <g {...outlined()}>
        {face === "gold" ? <path d={COIN} fill={dark} /> : <circle r="34" fill={dark} />}
        <circle r="28" cy="-1" fill={light} stroke="none" />
        <path d="M-22-8q3-11 13-15" fill="none" stroke="#fff" />
        <path
          d={QUESTION}
          fill="none"
          stroke={face === "gold" ? "#9a5f10" : "#66749a"}
          stroke-width="7"
        />
      </g>
    );
  }
  const Thing = THINGS[face];
  const isDanger = face === "pirate" || face === "plank";
  return (
    <g {...outlined()}>
      {isDanger && <path d={SPIKES} fill={RED} />}
      <circle r={isDanger ? 30 : 35} fill={PAPER} stroke-width={isDanger ? 0 : 3} />
      <g transform={isDanger ? "scale(.92)" : undefined}>
        <Thing />
      </g>
    </g>
  );
}
