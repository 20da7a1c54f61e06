/** Small signs that the board, the dock and the guide share. Each is about the origin. */

import { INK, outlined } from "../../../kit/art/paint";
import { Dome, GLASS, Shine } from "./lens";
import { GOLD, TILE } from "./palette";
import { WINDOW, WindowFrame } from "./Rock";
import { type Kind, Picture } from "./Tile";

/** The ghost that is sought, as in the island's window. Its radius is 88. */
export function Sought({ kind }: { kind: Kind }) {
  return (
    <>
      <circle r={WINDOW.radius} fill={TILE} />
      <g transform="scale(1.55)">
        <Picture kind={kind} />
      </g>
      <WindowFrame paint={GOLD} />
    </>
  );
}

/** Two arrows that chase each other clockwise, at a radius of 42. */
export function TurnSign() {
  const arrow = "M-40-13A42 42 0 0 1 27-32M25-44l4 14-14 2";
  return (
    <g fill="none">
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d={arrow} {...outlined(9)} />
          <path d={arrow} {...outlined(4.5, "#fff")} />
        </g>
      ))}
    </g>
  );
}

/** "That is right", 44 across. */
export function Tick() {
  return (
    <g fill="none">
      <path d="M-18 1l12 13 25-28" {...outlined(17)} />
      <path d="M-18 1l12 13 25-28" {...outlined(10, "#5fe08a")} />
    </g>
  );
}

/** The lens going back on: "I have finished". Its radius is 46. */
export function DoneSign() {
  return (
    <>
      <g transform="scale(.46)">
        <circle r={GLASS} fill="#d9fbff" />
        <Dome flat />
        <Shine />
      </g>
      <g transform="scale(1.15)">
        <Tick />
      </g>
    </>
  );
}

/** A round button with an arrow that points right. Its radius is 30. */
export function PushSign({ paint = "#fff" }: { paint?: string }) {
  return (
    <g {...outlined(4)}>
      <circle r="28" fill={paint} />
      <path d="M-14 0h27M2-12L14 0 2 12" fill="none" stroke={INK} stroke-width="6.5" />
    </g>
  );
}
