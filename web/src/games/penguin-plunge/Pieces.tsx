/** Draws the cast. Each part reads its own signals, so a frame redraws only what moved. */

import { Posed } from "../../kit/actor";
import { Flat } from "../../kit/Flat";
import { at, heading, shifted } from "../../kit/geometry";
import { INK, outlined, shade } from "../../kit/paint";
import { Splash } from "../../kit/Splash";
import { BigPenguin, riderHeight } from "./art/BigPenguin";
import { Floe } from "./art/Floe";
import { LittlePenguin } from "./art/LittlePenguin";
import { Tower } from "./art/Tower";
import { Big, type Cast, type Little, type Thought } from "./cast";
import { nameOf } from "./layout";

const BIG = { x: -44, y: -92, width: 88, height: 94 };
const LITTLE = { x: -36, y: -72, width: 72, height: 72 };

interface Drawn {
  cast: Cast;
}

function BigPiece({ cast, big, active }: Drawn & { big: Big; active: boolean }) {
  const { colour, carried, happy } = big;
  return (
    <Posed actor={big} middle={36}>
      <g class={active ? "bob" : undefined}>
        <Flat box={BIG}>
          <BigPenguin {...cast.layout.family(colour)} carried={carried.value} happy={happy.value} />
        </Flat>
      </g>
    </Posed>
  );
}

function LittlePiece({ cast, little }: Drawn & { little: Little }) {
  const { penguin, happy } = little;
  return (
    <Posed actor={little} middle={34}>
      <Flat box={LITTLE}>
        <LittlePenguin
          {...cast.layout.family(penguin.colour)}
          number={penguin.number}
          happy={happy.value}
        />
      </Flat>
    </Posed>
  );
}

export function Penguins({ cast, turn }: Drawn & { turn: number }) {
  return (
    <g>
      {cast.order.value.map((actor) =>
        actor instanceof Big ? (
          <BigPiece key={actor.colour} cast={cast} big={actor} active={actor === cast.bigs[turn]} />
        ) : (
          <LittlePiece key={nameOf(actor.penguin)} cast={cast} little={actor} />
        ),
      )}
    </g>
  );
}

export function IceTower({ cast }: Drawn) {
  return (
    <g transform={at(cast.layout.scenery.tower)} data-target="tower">
      <Tower pulled={cast.pulled.value} />
    </g>
  );
}

export function Splashes({ cast }: Drawn) {
  return (
    <g>
      {cast.splashes.value.map((splash) => (
        <g key={splash.id} transform={`${at(splash)} scale(${splash.scale})`}>
          <Splash time={splash.time} />
        </g>
      ))}
    </g>
  );
}

/** Footprints along the last move. */
export function Trail({ cast }: Drawn) {
  const trail = cast.trail.value;
  if (!trail) return null;
  const { layout } = cast;
  const spaces = trail.route.map((name) => layout.space(name));
  return (
    <g fill={shade(layout.family(cast.big(trail.seat).colour).paint, 0.08)} opacity="0.75">
      {spaces.slice(0, -1).map((space, n) => {
        const next = spaces[n + 1] ?? space;
        return (
          space.kind === "plain" && (
            <g key={space.name} transform={`${at(space)} rotate(${heading(space, next)})`}>
              <path d="M-17-8l15-8-2 5 4 3-4 3 2 5zM0 8l15-8-2 5 4 3-4 3 2 5z" />
            </g>
          )
        );
      })}
    </g>
  );
}

function ThoughtPicture({ thought }: { thought: Thought }) {
  if ("steps" in thought) {
    return (
      <text y="17" font-size="50" font-weight="700" text-anchor="middle" fill={INK}>
        {thought.steps}
      </text>
    );
  }
  if (thought.why === "tower-empty") {
    return (
      <g transform="translate(-3 40) scale(.28)">
        <Tower />
      </g>
    );
  }
  return (
    <g>
      <Floe rx={30} ry={thought.why === "no-move" ? 26 : 14} seed={2} />
      <path d="M-18-18l36 36m0-36l-36 36" {...outlined(7, "#e0483c")} />
    </g>
  );
}

/** A bubble beside a big penguin: the step that it is on, or why nothing happens. */
export function ThoughtBubble({ cast }: Drawn) {
  const thought = cast.thought.value;
  const big = thought && cast.big(thought.seat);
  const pose = big?.pose.value;
  if (!thought || !big || !pose) return null;
  const { board } = cast.layout;
  const radius = "steps" in thought ? 32 : 56;
  const side = pose.x > board.x + board.width / 2 ? -1 : 1;
  const centre = shifted(pose, side * (radius + 44), -riderHeight(1));
  centre.y = Math.max(centre.y, board.y + radius + 4);
  return (
    <g transform={at(centre)}>
      <g fill="#fff" {...outlined()}>
        <circle cx={-side * (radius + 4)} cy={radius * 0.55} r="6" />
        <circle r={radius} />
      </g>
      <ThoughtPicture thought={thought} />
    </g>
  );
}
