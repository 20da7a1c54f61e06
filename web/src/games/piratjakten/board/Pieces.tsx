/** What moves on the ship. Each part reads only its own signals, so a frame redraws little. */

import { Posed } from "../../../kit/animation/actor";
import { Flattened } from "../../../kit/art/Flattened";
import { Pips } from "../../../kit/art/Pips";
import { INK, outlined } from "../../../kit/art/paint";
import { Put, Sparkle } from "../../../kit/art/signs";
import { at, boxAround, clamp, shifted } from "../../../kit/geometry";
import type { Piece, Sprites } from "../animation/sprites";
import { Child, ChildHead } from "../art/Child";
import { Boat, CageFront, Door, Hatch } from "../art/fittings";
import { Guards, Snorer } from "../art/Pirate";
import { DECK, FOAM, IRON, LAMP, PAPER } from "../art/palette";
import { NoWay, OddRoll } from "../art/pictures";
import { THINGS, Token } from "../art/Token";
import { Chest, Key, Lifebuoy, Padlock } from "../art/things";
import { floorOf } from "../layout";

const CHILD = { x: -32, y: -100, width: 64, height: 100 };
const GUARDS = { x: -70, y: -120, width: 140, height: 120 };
const TOKEN = { x: -36, y: -36, width: 72, height: 72 };

interface Props {
  sprites: Sprites;
}

function Shine({ size }: { size: number }) {
  return (
    <g fill={LAMP} transform={`rotate(${size * 40}) scale(${size})`}>
      <circle r="48" opacity="0.45" />
      {[0, 45, 90, 135, 180, 225, 270, 315].map((turn) => (
        <path key={turn} d="M0 0l-11-66h22z" transform={`rotate(${turn})`} opacity="0.75" />
      ))}
    </g>
  );
}

function Afloat() {
  return (
    <g transform="scale(1.5 .85)">
      <Lifebuoy />
    </g>
  );
}

export function Body({ piece }: { piece: Piece }) {
  const look = { piece: piece.number, mood: piece.mood.value, pirate: piece.pirate.value };
  const afloat = piece.afloat.value;
  if (!afloat) return <Child {...look} />;
  return (
    <>
      {afloat === "in-lifebuoy" && <Afloat />}
      <Put y={afloat === "swimming" ? -16 : -22}>
        <ChildHead {...look} />
      </Put>
      {afloat === "swimming" && (
        <path
          d="M-42 2q10 10 21 0 10 10 21 0 10 10 21 0 10 10 21 0"
          fill="none"
          {...outlined(9, FOAM)}
        />
      )}
    </>
  );
}

function Figure({ piece, lively }: { piece: Piece; lively?: boolean }) {
  return (
    <Posed actor={piece} middle={42}>
      <g class={lively ? "hop" : undefined} data-target={`child ${piece.number + 1}`}>
        <Flattened box={CHILD}>
          <Body piece={piece} />
        </Flattened>
      </g>
    </Posed>
  );
}

function Bars({ sprites }: Props) {
  return (
    <g transform={at(floorOf(sprites.layout.cage))} data-target="cage">
      <CageFront open={sprites.cageDoor.value} />
    </g>
  );
}

export function Boats({ sprites }: Props) {
  return sprites.layout.scenery.spaces.map(
    (space) =>
      space.kind === "start" && (
        <g key={space.name} transform={at(shifted(floorOf(space), 0, 6))}>
          <Flattened>
            <Boat />
          </Flattened>
        </g>
      ),
  );
}

/** The pieces, with the bars and the boats in front of all but the one that is on the move. */
export function Crew({ sprites, lively, held }: Props & { lively: number[]; held: number | null }) {
  const star = sprites.star.value;
  const walker = sprites.walk.value?.piece;
  const order = [...sprites.pieces].sort((a, b) => +(a.number === held) - +(b.number === held));
  return (
    <g>
      {order.map(
        (piece) =>
          piece !== star &&
          piece !== walker && (
            <Figure key={piece.number} piece={piece} lively={lively.includes(piece.number)} />
          ),
      )}
      <Bars sprites={sprites} />
      <Boats sprites={sprites} />
      {star && star !== walker && <Figure piece={star} />}
    </g>
  );
}

export function Tokens({ sprites }: Props) {
  return (
    <g>
      {Object.entries(sprites.tokens.value).map(([space, face]) => (
        <g key={space} transform={at(shifted(sprites.layout.space(space), 0, 3))} data-token={face}>
          <Flattened box={TOKEN}>
            <Token face={face} />
          </Flattened>
        </g>
      ))}
    </g>
  );
}

export function Hatches({ sprites }: Props) {
  return (
    <g>
      {sprites.layout.scenery.hatches.map(([top]) => (
        <g key={top} transform={at(floorOf(sprites.layout.space(top)))} data-target="hatch">
          <Hatch open={sprites.hatches.value} />
        </g>
      ))}
    </g>
  );
}

export function Timber({ sprites, number }: Props & { number: number }) {
  const { root } = sprites.layout.plank(number);
  const reach = sprites.layout.tip(number).x - root.x;
  return (
    <g transform={`${at(root)} scale(${Math.sign(reach) || 1} 1)`} {...outlined()}>
      <rect x="-14" width={Math.abs(reach) + 22} height="14" rx="5" fill={DECK} />
      <path d={`M34 7h${Math.abs(reach) * 0.3}m14 0h14`} stroke="#c48a4c" stroke-width="2.4" />
      <rect x="-8" y="-4" width="16" height="22" rx="4" fill={IRON} />
    </g>
  );
}

/** Several lie in pairs, so that a child can count them. */
function Lifebuoys({ count }: { count: number }) {
  return (
    <>
      {Array.from({ length: count }, (_, n) => n).map((n) => {
        const isAlone = n === count - 1 && n % 2 === 0;
        return (
          <Put key={n} x={isAlone ? 0 : n % 2 ? 27 : -27} y={-47 * Math.floor(n / 2)}>
            <Flattened>{count > 1 ? <Lifebuoy /> : <Afloat />}</Flattened>
          </Put>
        );
      })}
    </>
  );
}

export function Plank({ sprites, number }: Props & { number: number }) {
  const { lifebuoy } = sprites.layout.plank(number);
  const count = sprites.lifebuoys.value[number] ?? 0;
  return (
    <g>
      {sprites.walk.value?.plank !== number && <Timber sprites={sprites} number={number} />}
      {sprites.isCloseUp.value && (
        <rect
          {...boxAround([sprites.layout.tip(number), lifebuoy], 70)}
          fill="none"
          data-keep-clear=""
        />
      )}
      <g transform={at(lifebuoy)} data-lifebuoys={count}>
        <ellipse
          rx="41"
          ry="23"
          fill="#fff"
          fill-opacity="0.14"
          stroke-dasharray="11 10"
          {...outlined(4, FOAM)}
        />
        <Lifebuoys count={count} />
      </g>
    </g>
  );
}

export function Storeroom({ sprites }: Props) {
  const { layout } = sprites;
  const { storeroom } = layout;
  const half = layout.halfWidth(storeroom);
  const cuffs = layout.scenery.gear.cuff;
  return (
    <g data-target="storeroom">
      <Put x={storeroom.x - half * 0.58} y={storeroom.y - 12} scale={half / 162}>
        <Snorer loud={sprites.thought.value?.kind === "snored"} />
      </Put>
      {Array.from({ length: cuffs }, (_, n) => n).map(
        (n) =>
          n >= sprites.cuffsTaken.value && (
            <Put key={n} {...layout.peg(n)} scale={Math.min(0.85, half / 100 / cuffs)}>
              <Flattened box={TOKEN}>
                <Token face="cuff" />
              </Flattened>
            </Put>
          ),
      )}
    </g>
  );
}

export function Chamber({ sprites }: Props) {
  const { layout } = sprites;
  const turned = sprites.treasure.value;
  const size = Math.min(1, layout.halfWidth(layout.chamber) / 140);
  const width = Math.abs(Math.cos(turned * 3 * Math.PI));
  return (
    <g data-target="chamber">
      <g transform={`${at(floorOf(layout.chamber))} scale(${size})`}>
        {turned > 0.9 && (
          <Put y={-50}>
            <Shine size={turned * 1.9} />
          </Put>
        )}
        <g transform={`translate(0 ${-40 * Math.sin(turned * Math.PI)}) scale(${width} 1)`}>
          {turned < 5 / 6 ? (
            <g class={sprites.piratesLaugh.value ? "hop" : undefined}>
              <Flattened box={GUARDS}>
                <Guards laugh={sprites.piratesLaugh.value} />
              </Flattened>
            </g>
          ) : (
            <>
              <Chest />
              <Put y={-100} turn={-14} scale={1.1}>
                <Key />
              </Put>
              <Sparkle x={-52} y={-92} size={1.4} />
              <Sparkle x={56} y={-76} size={1.1} />
            </>
          )}
        </g>
      </g>
      {[0, 1].map((door) => (
        <g key={door} data-door={sprites.doors[door]?.value === 1 ? "open" : "shut"}>
          <Put {...layout.door(door)}>
            <Flattened>
              <Door open={sprites.doors[door]?.value ?? 0} />
            </Flattened>
          </Put>
          <Put {...layout.padlock(door)} scale={1.1}>
            <Flattened>
              <Padlock broken={sprites.padlocks[door]?.value} />
            </Flattened>
          </Put>
        </g>
      ))}
    </g>
  );
}

/** A dotted line through spaces. */
export function Way({
  sprites,
  route,
  paint,
  width,
}: Props & { route: string[]; paint: string; width: number }) {
  const points = route
    .map((name) => sprites.layout.space(name))
    .map(({ x, y }) => `${x},${y + 14}`);
  return (
    <g fill="none" stroke-dasharray="0 23">
      <polyline points={points.join(" ")} {...outlined(width + 5)} />
      <polyline points={points.join(" ")} {...outlined(width, paint)} />
    </g>
  );
}

export function Trail({ sprites }: Props) {
  const trail = sprites.trail.value;
  return (
    trail && (
      <g opacity="0.6">
        <Way sprites={sprites} route={trail.route} paint={PAPER} width={6} />
      </g>
    )
  );
}

export function InTheAir({ sprites }: Props) {
  const prop = sprites.prop.value;
  const Thing = prop?.bare && THINGS[prop.face as keyof typeof THINGS];
  return (
    <g>
      {prop && (
        <Put x={prop.x} y={prop.y} scale={prop.scale} turn={prop.tilt}>
          {prop.shine ? <Shine size={prop.shine} /> : null}
          <g transform={`scale(${prop.width ?? 1} 1)`}>
            {Thing ? <Thing /> : <Token face={prop.face} />}
          </g>
        </Put>
      )}
    </g>
  );
}

export function ThoughtBubble({ sprites }: Props) {
  const thought = sprites.thought.value;
  if (!thought) return null;
  const { board } = sprites.layout;
  const radius = thought.kind === "count" ? 27 : 84;
  const x = clamp(thought.x, board.x + radius, board.x + board.width - radius);
  const y = Math.max(thought.y - radius - 6, board.y + radius);
  return (
    <g transform={at({ x, y })}>
      <path d={`M-11 ${radius - 5}L0 ${radius + 13}l11-18`} fill="#fff" {...outlined()} />
      <circle r={radius} fill="#fff" {...outlined(3, INK)} />
      {thought.kind === "count" ? (
        <Pips count={thought.steps} size={34} />
      ) : (
        <Put scale={1.3}>
          {thought.kind === "passed" ? (
            <NoWay steps={thought.steps} />
          ) : (
            <OddRoll steps={thought.steps} />
          )}
        </Put>
      )}
    </g>
  );
}
