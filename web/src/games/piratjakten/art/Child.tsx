/** The six pieces. Each has its own outline and shirt, so that colour is never needed. */

import type { ComponentChildren } from "preact";
import { INK, outlined } from "../../../kit/art/paint";
import { Face, type Mood } from "./Face";
import { Skull } from "./Pirate";
import { GOLD, PALE_WOOD, PITCH, RED, TIMBER } from "./palette";

interface Look {
  skin: string;
  shirt: string;
  /** These are about the middle of the head. Below deck, `pirateHat` replaces `hat`. */
  behind?: ComponentChildren;
  hair: ComponentChildren;
  hat?: ComponentChildren;
  pirateHat: ComponentChildren;
  /** About the middle of the shirt. */
  print: ComponentChildren;
}

const skull = (y: number, holes: string) => (
  <g transform={`translate(0 ${y}) scale(.62)`}>
    <Skull holes={holes} />
  </g>
);

const tricorn = (paint: string) => (
  <>
    <path d="M-32-11q6-6 9-14 23-25 46 0 3 8 9 14-32-6-64 0z" fill={paint} />
    {skull(-25, paint)}
  </>
);

const headscarf = (paint: string) => (
  <>
    <path d="M21-12l16-7-3 10 6 9-16-4z" fill={paint} />
    <path d="M-25-6q0-23 25-23T25-6q-25-8-50 0z" fill={paint} />
    {skull(-20, paint)}
  </>
);

const LOOKS: Look[] = [
  {
    skin: "#ffd9b8",
    shirt: "#26b5b0",
    behind: (
      <path
        d="M-20-8q-19-12-21 8-1 12 5 19 2-11 14-15zM20-8q19-12 21 8 1 12-5 19-2-11-14-15z"
        fill="#f07a2e"
      />
    ),
    hair: <path d="M-24 2q-3-27 24-27t24 27Q10-3 0-15-10-3-24 2z" fill="#f07a2e" />,
    pirateHat: tricorn("#1f8f8b"),
    print: <path d="M-13-4h26M-15 5h30" stroke="#fff" stroke-width="4" />,
  },
  {
    skin: "#b97a50",
    shirt: "#fff3d6",
    hair: <path d="M-24 1q-2-24 24-24t24 24l-6-9h-36z" fill="#3a2a35" />,
    hat: (
      <g fill="#4d8fe8">
        <path d="M-24-9q0-22 24-22t24 22z" />
        <path d="M4-9q18-9 35-2 1 6-8 6z" fill="#2f67b8" />
      </g>
    ),
    pirateHat: headscarf("#4d8fe8"),
    print: <path d="M-10-12v10h20v-10M-10-2l-6 14h32l-6-14z" fill="#4d8fe8" stroke-width="2.4" />,
  },
  {
    skin: "#96603f",
    shirt: "#ffc53d",
    behind: (
      <path
        d="M-24 13a12 12 0 01-8-19 13 13 0 018-19 14 14 0 0124-7 14 14 0 0124 7 13 13 0 018 19 12 12 0 01-8 19z"
        fill="#33243a"
      />
    ),
    hair: <path d="M-23-5q2-19 23-19t23 19Q14-15 0-14t-23 9z" fill="#33243a" />,
    hat: <path d="M16-26l-11-9-1 15zl14-4-4 15z" fill="#ff7eb0" stroke-width="2.4" />,
    pirateHat: headscarf("#f0569a"),
    print: <path d="M-8-4h0M7-5h0M0 2h0M-10 8h0M10 7h0" stroke="#e2483d" stroke-width="6" />,
  },
  {
    skin: "#ffe2c9",
    shirt: "#e2483d",
    hair: <path d="M-24 1q-2-25 24-25T24 1l-6-12-9 3-6-5-8 5-7-4-7 3z" fill="#ffdf66" />,
    behind: <path d="M-22-10l-8-15 12 2 1-14 11 9 7-13 7 13 11-8v13l12-1-9 14z" fill="#ffdf66" />,
    pirateHat: headscarf(RED),
    print: <path d="M0-9l3 6.5 7 1-5 5 1 7-6-3.5-6 3.5 1-7-5-5 7-1z" fill="#fff" stroke="none" />,
  },
  {
    skin: "#f3c89b",
    shirt: "#ff9ec4",
    behind: <path d="M-29 23q-5-50 29-50t29 50q-29 6-58 0z" fill="#3d3558" />,
    hair: (
      <>
        <path d="M-24-7q2-18 24-18t24 18z" fill="#3d3558" />
        <path
          d="M-1 2a8 8 0 10-16 0 8 8 0 0016 0h2a8 8 0 1016 0A8 8 0 001 2"
          fill="none"
          stroke-width="2"
        />
      </>
    ),
    pirateHat: tricorn("#b0488f"),
    print: <path d="M-14 4l5-7 5 7 4-7 4 7 5-7 5 7" fill="none" stroke-width="2.6" />,
  },
  {
    skin: "#dea274",
    shirt: "#7a63d8",
    hair: <path d="M-24 5q-4-27 24-27T24 5l-7-12h-34z" fill="#8a4b2a" />,
    hat: (
      <g fill="#5cc46f">
        <circle cy="-37" r="7" fill="#fff" />
        <path d="M-22-13q2-20 22-20t22 20z" />
        <rect x="-25" y="-17" width="50" height="10" rx="5" fill="#fff" />
      </g>
    ),
    pirateHat: (
      <>
        <circle cy="-40" r="7" fill="#fff" />
        <path d="M-25-8q0-27 25-27T25-8q-25-5-50 0z" fill="#35995a" />
        {skull(-22, "#35995a")}
      </>
    ),
    print: <path d="M0 8c-16-9-7-20 0-12 7-8 16 3 0 12z" fill="#ffe98a" stroke="none" />,
  },
];

/** How far the middle of the head is above the feet. */
export const HEAD = 62;

interface Props {
  piece: number;
  mood?: Mood;
  /** The other side of the piece, which shows below deck. */
  pirate?: boolean;
}

const lookOf = (piece: number) => LOOKS[piece % LOOKS.length] as Look;

/** About the origin, 48 across without its hair. */
export function ChildHead({ piece, mood, pirate }: Props) {
  const look = lookOf(piece);
  return (
    <g {...outlined()}>
      {look.behind}
      <ellipse rx="24" ry="22.5" fill={look.skin} />
      <g transform="translate(0 2)">
        <Face mood={mood} delay={piece * 0.8} />
      </g>
      {look.hair}
      {pirate ? (
        <>
          <path d="M-20-9L23 8" stroke-width="2.2" />
          <ellipse cx="9" cy="3" rx="6" ry="5.5" fill={INK} />
          {look.pirateHat}
        </>
      ) : (
        look.hat
      )}
    </g>
  );
}

/** About 95 tall, standing on the origin. */
export function Child({ piece, mood, pirate }: Props) {
  const look = lookOf(piece);
  const hand = mood === "happy" ? { x: 29, y: -48 } : { x: 23, y: -21 };
  const arms = `M-12-34L${-hand.x} ${hand.y}M12-34L${hand.x} ${hand.y}`;
  return (
    <g {...outlined()}>
      {pirate && (
        <g transform={`translate(${hand.x} ${hand.y}) rotate(22)`} stroke-width="2.4">
          <path d="M-3-5v-22l4-7 4 7v22z" fill={PALE_WOOD} />
          <path d="M-7-5h15" stroke={TIMBER} stroke-width="4.5" />
        </g>
      )}
      <path d={arms} stroke-width="12" />
      <path d={arms} stroke={look.skin} stroke-width="6.5" />
      <path d="M-13-16h26v12h-26z" fill="#4a4f80" />
      <path d="M-18 0q0-8 9-8t8 8zM18 0Q18-8 9-8T1 0z" fill={pirate ? PITCH : RED} />
      <path d="M-12-43h24q6 14 6 29-18 4-36 0 0-15 6-29z" fill={look.shirt} />
      <g transform="translate(0 -27)">{look.print}</g>
      {pirate && <path d="M-17-15q17 4 34 0" fill="none" stroke={GOLD} stroke-width="3.5" />}
      <g transform={`translate(0 ${-HEAD})`}>
        <ChildHead piece={piece} mood={mood} pirate={pirate} />
      </g>
    </g>
  );
}
