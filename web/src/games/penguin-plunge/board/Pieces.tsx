/** Draws the sprites. Each part reads its own signals, so a frame redraws only what moved. */

import { Posed } from "../../../kit/animation/actor";
import { Flattened } from "../../../kit/art/Flattened";
import { INK, outlined, shade } from "../../../kit/art/paint";
import { Splash } from "../../../kit/art/Splash";
import { at, heading, shifted } from "../../../kit/geometry";
import { Big, type Little, type Sprites, type Thought } from "../animation/sprites";
import { BigPenguin, riderHeight } from "../art/BigPenguin";
import { Floe } from "../art/Floe";
import { LittlePenguin } from "../art/LittlePenguin";
import { Tower } from "../art/Tower";
import { nameOf } from "../layout";

const BIG = { x: -44, y: -92, width: 88, height: 94 };
const LITTLE = { x: -36, y: -72, width: 72, height: 72 };

interface Drawn {
  sprites: Sprites;
}

function BigPiece({ sprites, big, active }: Drawn & { big: Big; active: boolean }) {
  const { colour, carried, happy } = big;
  return (
    <Posed actor={big} middle={36}>
      <g class={active ? "bob" : undefined}>
        <Flattened box={BIG}>
          <BigPenguin
            {...sprites.layout.skin(colour)}
            carried={carried.value}
            happy={happy.value}
          />
        </Flattened>
      </g>
    </Posed>
  );
}

function LittlePiece({ sprites, little }: Drawn & { little: Little }) {
  const { penguin, happy } = little;
  return (
    <Posed actor={little} middle={34}>
      <Flattened box={LITTLE}>
        <LittlePenguin
          {...sprites.layout.skin(penguin.colour)}
          number={penguin.number}
          happy={happy.value}
        />
      </Flattened>
    </Posed>
  );
}

export function Penguins({ sprites, turn }: Drawn & { turn: number }) {
  return (
    <g>
      {sprites.order.value.map((actor) =>
        actor instanceof Big ? (
          <BigPiece
            key={actor.colour}
            sprites={sprites}
            big={actor}
            active={actor === sprites.bigs[turn]}
          />
        ) : (
          <LittlePiece key={nameOf(actor.penguin)} sprites={sprites} little={actor} />
        ),
      )}
    </g>
  );
}

export function IceTower({ sprites }: Drawn) {
  return (
    <g transform={at(sprites.layout.scenery.tower)} data-target="tower">
      <Tower pulled={sprites.pulled.value} />
    </g>
  );
}

export function Splashes({ sprites }: Drawn) {
  return (
    <g>
      {sprites.splashes.value.map((splash) => (
        <g key={splash.id} transform={`${at(splash)} scale(${splash.scale})`}>
          <Splash time={splash.time} />
        </g>
      ))}
    </g>
  );
}

/** Footprints along the last move. */
export function Trail({ sprites }: Drawn) {
  const trail = sprites.trail.value;
  if (!trail) return null;
  const { layout } = sprites;
  const spaces = trail.route.map((name) => layout.space(name));
  return (
    <g fill={shade(layout.skin(sprites.big(trail.seat).colour).paint, 0.08)} opacity="0.75">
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
export function ThoughtBubble({ sprites }: Drawn) {
  const thought = sprites.thought.value;
  const big = thought && sprites.big(thought.seat);
  const pose = big?.pose.value;
  if (!thought || !big || !pose) return null;
  const { board } = sprites.layout;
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
