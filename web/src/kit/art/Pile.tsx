import type { ComponentType } from "preact";
import { Put } from "./signs";

/** For each count, the size of a token and where each lies: as on a die, so that it reads at a glance. */
const PILES = [
  { scale: 0.8, spots: [[0, 0]] },
  {
    scale: 0.58,
    spots: [
      [-19, 19],
      [19, -19],
    ],
  },
  {
    scale: 0.5,
    spots: [
      [-24, 22],
      [24, 22],
      [0, -22],
    ],
  },
  {
    scale: 0.47,
    spots: [
      [-24, -24],
      [24, -24],
      [-24, 24],
      [24, 24],
    ],
  },
  {
    scale: 0.41,
    spots: [
      [-29, -29],
      [29, -29],
      [-29, 29],
      [29, 29],
      [0, 0],
    ],
  },
];

/** A head start as so many tokens, filling (-50, -50) to (50, 50). None is one token's shadow. */
export function Pile({ count, Token }: { count: number; Token: ComponentType }) {
  const pile = PILES[Math.min(count, PILES.length) - 1];
  if (!pile) {
    return (
      <g opacity="0.45" transform="scale(.72)" style={{ filter: "grayscale(1)" }}>
        <Token />
      </g>
    );
  }
  return (
    <>
      {pile.spots.map(([x, y]) => (
        <Put key={`${x} ${y}`} x={x} y={y} scale={pile.scale}>
          <Token />
        </Put>
      ))}
    </>
  );
}
