/** The masts, with their sails and stays. */

import { outlined } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import { Flag, Sail } from "../art/fittings";
import { ROPE, TIMBER } from "../art/palette";
import { FLOOR, HEADROOM } from "../layout";
import { line, type Props } from "./timbers";

export function Masts({ layout: { hull, peak, decks, mainDeck } }: Props) {
  const [highest] = decks;
  const spread =
    highest && !highest.isLevel ? (highest.right - highest.left) / 2 - 45 : hull.half * 0.56;
  const width = Math.min(230, spread * 0.92);
  const mast = (side: number) => {
    const [x, top] = [hull.middle + side * spread, peak - (side ? 128 : 158)];
    return (
      <g key={side}>
        <path
          d={`M${x - 6} ${top}h12L${x + 11} ${mainDeck.y}h-22z`}
          fill={TIMBER}
          {...outlined()}
        />
        <Put x={x} y={top + (side ? 34 : 60)}>
          <Sail width={width * 0.9} height={side ? 118 : 128} />
        </Put>
        <Put x={x} y={top + 2}>
          <Flag jolly={!side} />
        </Put>
      </g>
    );
  };
  const stay = (side: number) => {
    const x = hull.middle + side * hull.half;
    const rail = decks.find(({ left, right }) => left - 40 < x && x < right + 40) ?? mainDeck;
    return line([
      { x: hull.middle + side * spread, y: peak - 110 },
      { x, y: rail.y - 34 },
    ]);
  };
  const open = mainDeck.y - peak - FLOOR - HEADROOM - 50;
  return (
    <g>
      <path d={stay(-1) + stay(1)} fill="none" opacity="0.55" {...outlined(3, ROPE)} />
      {[-1, 1, 0].map(mast)}
      {open > 90 && (
        <Put x={hull.middle} y={peak + FLOOR + 52}>
          <Sail width={Math.min(320, spread * 1.6)} height={Math.min(190, open + 30)} skull />
        </Put>
      )}
    </g>
  );
}
