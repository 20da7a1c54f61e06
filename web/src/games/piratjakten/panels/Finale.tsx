import { outlined } from "../../../kit/art/paint";
import { Put, Rays, Sparkle } from "../../../kit/art/signs";
import { Child } from "../art/Child";
import { Flag, Sail } from "../art/fittings";
import { Guards } from "../art/Pirate";
import { DECK, DUSK, GOLD, HULL, LAMP, SAND, SEA, TIMBER } from "../art/palette";
import { Chest, Key, Lantern } from "../art/things";
import { words } from "../words";

const STANDS = [178, 422, 104, 496, 36, 564];

function Children({ count, pirate }: { count: number; pirate: boolean }) {
  return (
    <>
      {STANDS.slice(0, count).map((x, piece) => (
        <Put
          key={x}
          x={x}
          y={362 - 7 * Math.floor(piece / 2)}
          scale={1.45 - 0.14 * Math.floor(piece / 2)}
        >
          <g class="bob" style={{ "--delay": `${-piece * 0.7}s` }}>
            <Child piece={piece} mood={pirate ? "happy" : "calm"} pirate={pirate} />
          </g>
        </Put>
      ))}
    </>
  );
}

function Victory({ count }: { count: number }) {
  return (
    <>
      <rect x="-600" y="-200" width="1800" height="600" fill="#ffc66b" />
      <Rays x={300} y={250} />
      <rect x="-600" y="322" width="1800" height="200" fill={DECK} {...outlined(4)} />
      <Put x={300} y={346} scale={2}>
        <Chest />
      </Put>
      <Put x={300} y={104} scale={2.4} turn={-14}>
        <g class="bob">
          <Key />
        </g>
      </Put>
      <Sparkle x={176} y={96} size={2.4} />
      <Sparkle x={424} y={140} size={2.8} />
      <Sparkle x={470} y={54} size={1.6} />
      <Children count={count} pirate />
    </>
  );
}

/** Everyone is safe on the beach, planning the next try, as the pirates sail off. */
function AnotherDay({ count }: { count: number }) {
  return (
    <>
      {DUSK.slice(1).map((paint, n) => (
        <rect key={paint} x="-600" y={n ? 42 * n : -200} width="1800" height="600" fill={paint} />
      ))}
      <circle cx="130" cy="212" r="54" fill={LAMP} />
      <rect x="-600" y="208" width="1800" height="300" fill={SEA[0]} />
      <Put x={310} y={204} scale={0.85}>
        <g class="bob" {...outlined()}>
          <path d="M-4-200h8V0h-8z" fill={TIMBER} />
          <Put y={-166}>
            <Sail width={150} height={110} />
          </Put>
          <Put y={-204} scale={0.6}>
            <Flag jolly />
          </Put>
          <Put y={-4} scale={0.85}>
            <Guards laugh />
          </Put>
          <path d="M-124-28l40 16h168l40-16Q108 34 66 40H-66q-42-6-58-68z" fill={HULL} />
          <path d="M-50 14h0m50 0h0m50 0h0" stroke={GOLD} stroke-width="15" />
        </g>
      </Put>
      <path d="M-600 310H0q150-44 300-30t300 20h600v200H-600z" fill={SAND} {...outlined(4)} />
      <circle cx="300" cy="326" r="52" fill={LAMP} opacity="0.6" />
      <Put x={300} y={326} scale={1.3}>
        <Lantern />
      </Put>
      <Children count={count} pirate={false} />
    </>
  );
}

export function Finale({ won, count }: { won: boolean; count: number }) {
  return (
    <>
      <svg viewBox="0 0 600 380" aria-hidden="true">
        {won ? <Victory count={count} /> : <AnotherDay count={count} />}
      </svg>
      <h2>{won ? words.won : words.lost}</h2>
    </>
  );
}
