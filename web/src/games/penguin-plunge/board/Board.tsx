import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Shapes, View } from "../../../generated/penguin-plunge";
import { Flattened } from "../../../kit/art/Flattened";
import { outlined } from "../../../kit/art/paint";
import { GoalArrow, Put } from "../../../kit/art/signs";
import type { Fitted } from "../../../kit/board/fitting";
import { Gain, Glow } from "../../../kit/board/Glow";
import { Stage } from "../../../kit/board/Stage";
import type { Table } from "../../../kit/game";
import { at, boxAround, type Point, shifted } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { BELLY, type ChoiceTarget, spareMoves, targetsFor } from "../input/targets";
import { POND_RX } from "../layout";
import { words } from "../words";
import { Landscape } from "./Landscape";
import { IceTower, Penguins, Splashes, ThoughtBubble, Trail } from "./Pieces";

/** A floe is then 40 pixels across. */
const FINGER_SCALE = 0.55;

function Ripple({ x, y }: Point) {
  return <ellipse cx={x} cy={y - 4} rx="38" ry="12" fill="#fff" opacity="0.5" />;
}

type Lit = { target: Fitted<ChoiceTarget> };

function Light({ target, paint }: Lit & { paint: string }) {
  const { glow } = target;
  return (
    glow && (
      <Put {...target} scale={target.shortCut ? 0.45 : target.grown}>
        <Glow paint={paint} {...glow} />
        {target.gains && <Gain {...glow} fill="#ffe14d" />}
      </Put>
    )
  );
}

/** A little penguin that can be tapped stands where its target is, as large, and in front. */
function StepForward({ sprites, view, target }: Lit & { sprites: Sprites; view: View }) {
  const { little, x, y, grown } = target;
  useLayoutEffect(() => {
    if (!little) return;
    little.pose.value = little.offeredAt = { x, y: y + BELLY * grown, scale: grown };
    sprites.toFront(little);
  }, [view, x, y, grown]);
  return null;
}

export function Board({ table, sprites }: { table: Table<Shapes>; sprites: Sprites }) {
  const { layout } = sprites;
  const landscape = useMemo(
    () => (
      <Flattened>
        <Landscape layout={layout} />
      </Flattened>
    ),
    [layout],
  );
  const view = table.view.value;
  const [question] = table.questions.value;
  const { paint } = layout.skin(sprites.big(view.turn).colour);
  const offered = question
    ? targetsFor(sprites, question.choices, (action) => table.answer(question, action))
    : [];
  const spare =
    question && view.phase === "move" && sprites.fishOf(view.turn)
      ? spareMoves(sprites, question.choices, [question.sensible[0], table.hint.value?.action])
      : [];
  const wanted = offered.map((target) => ({ ...target, spare: spare.includes(target.id) }));
  const feet = sprites.footing(view, view.turn);
  const walking = ["roll", "move", "move-five"].includes(view.phase);
  const goal = walking ? sprites.goal(view) : null;
  const still = !sprites.animating.value;

  // A small screen shows the player where to go before the roll.
  const ahead = question?.roll && goal ? boxAround([feet, goal], 110) : sprites.focus.value;
  const focus =
    wanted.length && ["pick", "place"].includes(view.phase)
      ? boxAround(wanted, view.phase === "place" ? POND_RX + 16 : 60)
      : ahead;

  return (
    <Stage
      label={words.board}
      board={layout.board}
      focus={focus}
      needs={FINGER_SCALE}
      targets={wanted}
      bystanders={view.pals.map((_, seat) => ({
        ...shifted(sprites.footing(view, seat), 0, -44),
        radius: 44,
      }))}
      backdrop={landscape}
    >
      {(targets) => (
        <>
          <Trail sprites={sprites} />
          <IceTower sprites={sprites} />
          {view.lake.map((penguin) => {
            const spot = layout.perch("lake", sprites.little(penguin).slot);
            return still && !question && <Ripple key={at(spot)} {...spot} />;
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
              <Put
                key={target.id}
                {...shifted(target, 0, -1.1 * target.radius)}
                scale={target.grown}
              >
                <GoalArrow paint={paint} />
              </Put>
            ))}
          <ThoughtBubble sprites={sprites} />
          {targets.map((target) => (
            <StepForward key={target.id} sprites={sprites} view={view} target={target} />
          ))}
        </>
      )}
    </Stage>
  );
}
