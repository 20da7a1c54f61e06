/** The sky, the sea and the two beaches. They go on far beyond the board, for any screen. */

import { outlined } from "../../../kit/art/paint";
import { Sparkle } from "../../../kit/art/signs";
import { at, blob, type Point, wobble } from "../../../kit/geometry";
import { DUSK, FOAM, LAMP, LEAF, NIGHT, SAND, SEA, TIMBER } from "../art/palette";
import type { Layout } from "../layout";

const BEYOND = 1600;
const count = (length: number) => Array.from({ length }, (_, n) => n);

/** A sheet of paper with a wavy top edge. */
export function sheet(left: number, width: number, y: number, wave: number, swell: number): string {
  const waves = count(Math.ceil(width / wave)).map(() => `t${wave} 0`);
  return `M${left - wave} ${y}q${wave / 2} ${swell} ${wave} 0${waves.join("")}v${3 * BEYOND}H${left - wave}z`;
}

function Cloud({ x, y, size }: Point & { size: number }) {
  return (
    <path
      d="M-70 0q-6-22 20-22 6-24 34-18 20-20 42 4 30-4 30 18 22 0 18 18z"
      transform={`${at({ x, y })} scale(${size})`}
      fill="#ffd3c4"
      opacity="0.4"
    />
  );
}

function Beach({ centre, side }: { centre: Point; side: number }) {
  return (
    <g transform={at(centre)}>
      <path d={blob(128, 36, 3)} transform="translate(0 10)" fill={FOAM} opacity="0.6" />
      <g {...outlined()}>
        <path d={blob(112, 30, 5)} transform="translate(0 3)" fill={SAND} />
        <g transform={`scale(${side} 1) translate(74 -6)`}>
          <path d="M-7 0q8-36-2-70h10Q14-36 8 0z" fill={TIMBER} />
          <path
            d="M-4-70q-26-14-46 8 24-4 46-8-30 4-32 32 16-20 32-32 22 8 24 32Q30-66-4-70q26-14 42 4-4-30-42-4 0-26-30-26 10 16 30 26z"
            fill={LEAF}
          />
        </g>
        <path d="M-60 18h0m14 5h0m70-2h0" stroke="#d9ac5e" stroke-width="5" />
      </g>
    </g>
  );
}

export function Seascape({ layout }: { layout: Layout }) {
  const { board, horizon, hull, shores } = layout;
  const [left, width] = [board.x - BEYOND, board.width + 2 * BEYOND];
  const sky = horizon - board.y;
  const deep = board.y + board.height - horizon;
  const across = (n: number) => board.x - 500 + wobble(n) * (board.width + 1000);
  return (
    <g>
      <rect x={left} y={board.y - 2 * BEYOND} width={width} height={4 * BEYOND} fill={NIGHT} />
      {DUSK.slice(1).map((paint, n) => (
        <path
          key={paint}
          d={sheet(left + 130 * n, width, board.y + sky * (0.1 + 0.175 * n), 330, 26)}
          fill={paint}
        />
      ))}
      {count(46).map((n) => (
        <Sparkle
          key={n}
          x={across(n)}
          y={board.y - 520 + wobble(n + 50) * (520 + sky * 0.3)}
          size={0.4 + 0.6 * wobble(n + 9)}
          fill="#fff3c2"
        />
      ))}
      <path
        d="M14-44a44 44 0 1030 62A38 38 0 0114-44z"
        transform={at({ x: board.x + 150, y: board.y + 110 })}
        fill="#fff3c2"
      />
      <Cloud x={board.x + 300} y={board.y + 190} size={1} />
      <Cloud x={board.x + board.width - 170} y={board.y + 150} size={1.3} />
      <Cloud x={board.x - 170} y={board.y + sky * 0.5} size={1.4} />
      <Cloud x={board.x + board.width + 190} y={board.y + sky * 0.6} size={1.1} />
      <circle cx={board.x + board.width - 10} cy={horizon} r="125" fill={LAMP} opacity="0.35" />
      <circle cx={board.x + board.width - 10} cy={horizon} r="85" fill={LAMP} />
      {SEA.map((paint, n) => (
        <path
          key={paint}
          d={sheet(left + 37 * n, width, horizon + deep * 0.27 * n, 46 + 14 * n, 8 + 5 * n)}
          fill={paint}
        />
      ))}
      <path
        d={count(70)
          .map(
            (n) =>
              `M${across(n + 99)} ${horizon + 40 + wobble(n + 7) * (deep + 500)}q9 8 18 0 9 8 18 0`,
          )
          .join("")}
        fill="none"
        opacity="0.35"
        {...outlined(3.5, FOAM)}
      />
      {shores.map((shore) => (
        <Beach key={at(shore)} centre={shore} side={shore.x < hull.middle ? -1 : 1} />
      ))}
    </g>
  );
}
