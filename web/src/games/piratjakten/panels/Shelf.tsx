/** What the team has, in the dock: its pieces, its hearts and the markings for its gear. */

import type { Piece, Shapes } from "../../../generated/piratjakten";
import { Flattened } from "../../../kit/art/Flattened";
import { outlined } from "../../../kit/art/paint";
import { Put, Sparkle } from "../../../kit/art/signs";
import { Vignette } from "../../../kit/controls/Dock";
import type { Table } from "../../../kit/game";
import { press } from "../../../kit/input/press";
import type { Sprites } from "../animation/sprites";
import { ChildHead } from "../art/Child";
import { Hatch } from "../art/fittings";
import { FOAM, LAMP, SEA, STEEL } from "../art/palette";
import { THINGS, Token } from "../art/Token";
import { Chest, Heart } from "../art/things";
import { movesIn, pickUp, pieceInHand } from "../input/targets";
import { words } from "../words";

interface Props {
  table: Table<Shapes>;
  sprites: Sprites;
}

const GEAR = ["lantern", "net", "cuff"] as const;
const BARS = "M-38-42v84M-19-42v84M19-42v84M38-42v84M-42 34h84M-42-34h84";

function Portrait({ number, piece: { status, below } }: { number: number; piece: Piece }) {
  if (status === "ashore") {
    return (
      <>
        <Put y={2} scale={0.85}>
          <ChildHead piece={number} />
        </Put>
        <path
          d="M-46 16q11-12 23 0t23 0 23 0 23 0v18q0 12-12 12h-68q-12 0-12-12z"
          fill={SEA[0]}
          {...outlined(3, FOAM)}
        />
      </>
    );
  }
  const mood = ({ caged: "worried", chamber: "happy", free: "calm" } as const)[status];
  return (
    <>
      <Put y={status === "free" ? 6 : 0} scale={1.15}>
        <ChildHead piece={number} mood={mood} pirate={below} />
      </Put>
      {status === "caged" && (
        <>
          <path d={BARS} {...outlined(8)} />
          <path d={BARS} {...outlined(3.5, STEEL)} />
        </>
      )}
      {status === "chamber" && (
        <Put x={22} y={48} scale={0.45}>
          <Chest />
        </Put>
      )}
    </>
  );
}

function Portraits({ table, sprites }: Props) {
  const choices = table.questions.value[0]?.choices ?? [];
  const moves = movesIn(choices);
  const held = pieceInHand(sprites, choices);
  return (
    <ul class="crew" aria-label={words.crew}>
      {table.view.value.pieces.map((piece, number) => {
        const own = moves.filter((move) => move.piece === number);
        const gains = own.some((move) => move.gains);
        const where = words.whereIs(
          number,
          piece.status,
          piece.space && words.space(sprites.layout.space(piece.space)),
        );
        const picture = (
          <Vignette>
            <Flattened>
              <Portrait number={number} piece={piece} />
            </Flattened>
            {gains && (
              <g {...outlined(1.4)}>
                <Sparkle x={38} y={-38} size={2} fill={LAMP} />
              </g>
            )}
          </Vignette>
        );
        return (
          <li key={number} data-status={piece.status}>
            {own.length ? (
              <button
                type="button"
                aria-label={words.pick(number, where, gains)}
                aria-pressed={held === number}
                data-target={`portrait ${number + 1}`}
                data-choice={held === null ? `pick ${number + 1}` : undefined}
                {...press(() => pickUp(sprites, number))}
              >
                {picture}
              </button>
            ) : (
              <span role="img" aria-label={where}>
                {picture}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Hearts({ table }: Pick<Props, "table">) {
  const { lives } = table.view.value;
  return (
    <div
      class="hearts"
      role="img"
      aria-label={words.lives(lives)}
      data-target="hearts"
      data-lives={lives}
    >
      {Array.from({ length: table.scenery.lives }, (_, n) => n).map((n) => (
        <Vignette key={n}>
          <g class={n === 0 && lives === 1 ? "throb" : undefined}>
            <Put scale={1.75}>
              <Flattened>
                <Heart lost={n >= lives} />
              </Flattened>
            </Put>
          </g>
        </Vignette>
      ))}
    </div>
  );
}

function Markings({ sprites }: Pick<Props, "sprites">) {
  const needed = sprites.layout.scenery.gear;
  const gear = sprites.gear.value;
  return (
    <div class="markings" role="img" aria-label={words.gear(gear, needed)} data-target="gear">
      {GEAR.flatMap((kind) =>
        Array.from({ length: needed[kind] }, (_, n) => n).map((n) => {
          const Thing = THINGS[kind];
          return (
            <Vignette key={kind + n}>
              <g
                transform="scale(1.3)"
                data-marking={`${kind} ${n}`}
                data-filled={n < gear[kind] || undefined}
              >
                {n < gear[kind] ? (
                  <g class="pop">
                    <circle r="36" fill="#1f9d55" />
                    <Flattened>
                      <Put scale={0.8}>
                        <Token face={kind} />
                      </Put>
                    </Flattened>
                  </g>
                ) : (
                  <>
                    <circle
                      r="34"
                      fill="#fff6e0"
                      stroke-dasharray="9 8"
                      {...outlined(3, "#7d4631")}
                    />
                    <g opacity="0.75" transform="scale(.88)">
                      <Flattened>
                        <Thing />
                      </Flattened>
                    </g>
                  </>
                )}
              </g>
            </Vignette>
          );
        }),
      )}
      <Vignette>
        <Put y={sprites.hatches.value * 26} scale={1.1}>
          <Flattened>
            <Hatch open={sprites.hatches.value} />
          </Flattened>
        </Put>
      </Vignette>
    </div>
  );
}

export function Shelf({ table, sprites }: Props) {
  return (
    <>
      <Portraits table={table} sprites={sprites} />
      <Hearts table={table} />
      <Markings sprites={sprites} />
    </>
  );
}
