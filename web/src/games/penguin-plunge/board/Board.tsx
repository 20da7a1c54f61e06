import { useMemo } from "preact/hooks";
import type { Shapes } from "../../../generated/penguin-plunge";
import { INK, outlined } from "../../../kit/art/paint";
import { GoalArrow, Sparkle } from "../../../kit/art/signs";
import { Glow } from "../../../kit/board/Glow";
import { Stage } from "../../../kit/board/Stage";
import type { Table } from "../../../kit/game";
import { at, boxAround, type Point, shifted } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { type ChoiceTarget, targetsFor } from "../input/targets";
import { words } from "../words";
import { Landscape } from "./Landscape";
import { IceTower, Penguins, Splashes, ThoughtBubble, Trail } from "./Pieces";

/** A floe is then 40 pixels across. */
const FINGER_SCALE = 0.55;

function Ripple({ x, y }: Point) {
  return <ellipse cx={x} cy={y - 4} rx="38" ry="12" fill="#fff" opacity="0.5" />;
}

function Light({ target, paint }: { target: ChoiceTarget; paint: string }) {
  const { glow } = target;
  if (!glow) return null;
  return (
    <g>
      <Glow centre={target} paint={paint} {...glow} />
      {target.gains && (
        <g transform={at(target)} {...outlined(1.2, INK)}>
          <Sparkle x={-glow.rx * 0.8} y={-glow.ry * 0.7} size={2.4} fill="#ffe14d" />
          <Sparkle x={glow.rx * 0.85} y={-glow.ry * 0.55} size={1.8} fill="#ffe14d" />
          <Sparkle x={glow.rx * 0.7} y={glow.ry * 0.8} size={2.2} fill="#ffe14d" />
        </g>
      )}
    </g>
  );
}

export function Board({ table, sprites }: { table: Table<Shapes>; sprites: Sprites }) {
  const { layout } = sprites;
  const landscape = useMemo(() => <Landscape layout={layout} />, [layout]);
  const view = table.view.value;
  const [question] = table.questions.value;
  const { paint } = layout.skin(sprites.big(view.turn).colour);
  const targets = question
    ? targetsFor(sprites, question.choices, (action) => table.answer(question, action))
    : [];
  const feet = sprites.footing(view, view.turn);
  const walking = ["roll", "move", "move-five"].includes(view.phase);
  const goal = walking ? sprites.goal(view) : null;
  const still = !sprites.animating.value;

  // A small screen shows the player where to go before the roll.
  const focus = question?.roll && goal ? boxAround([feet, goal], 110) : sprites.focus.value;

  return (
    <Stage
      label={words.board}
      board={layout.board}
      focus={focus}
      needs={FINGER_SCALE}
      targets={targets}
      bystanders={view.pals.map((_, seat) => ({
        ...shifted(sprites.footing(view, seat), 0, -44),
        radius: 44,
      }))}
      backdrop={landscape}
    >
      <Trail sprites={sprites} />
      <IceTower sprites={sprites} />
      {view.lake.map((penguin) => {
        const spot = layout.perch("lake", sprites.little(penguin).slot);
        return still && <Ripple key={at(spot)} {...spot} />;
      })}
      {view.pals.map((pal, seat) => {
        const { x, y } = sprites.footing(view, seat);
        const wades = layout.space(pal.space).kind === "pond" && (still || seat !== view.turn);
        return wades && <Ripple key={pal.colour} x={x} y={y} />;
      })}
      {targets.map((target) => (
        <Light key={target.id} target={target} paint={paint} />
      ))}
      {still && view.phase !== "deal" && (
        <ellipse
          cx={feet.x}
          cy={feet.y - 4}
          rx="44"
          ry="19"
          fill={paint}
          {...outlined(4, "#fff")}
        />
      )}
      {question && (
        <rect
          x={feet.x - 40}
          y={feet.y - 96}
          width="80"
          height="104"
          fill="transparent"
          data-keep-clear=""
        />
      )}
      <Penguins sprites={sprites} turn={view.turn} />

      <Splashes sprites={sprites} />
      {goal && still && (
        <g transform={at(goal)} data-target="goal" data-keep-clear="">
          <GoalArrow paint={paint} />
          <rect x="-40" y="-40" width="80" height="116" fill="transparent" />
        </g>
      )}
      {view.phase === "pick" &&
        targets.map((target) => (
          <g key={target.id} transform={at(shifted(target, 0, -44))}>
            <GoalArrow paint={paint} />
          </g>
        ))}
      <ThoughtBubble sprites={sprites} />
    </Stage>
  );
}
