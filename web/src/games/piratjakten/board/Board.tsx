import { useMemo } from "preact/hooks";
import type { Shapes } from "../../../generated/piratjakten";
import { Flattened } from "../../../kit/art/Flattened";
import { GoalArrow, Put } from "../../../kit/art/signs";
import type { Fitted } from "../../../kit/board/fitting";
import { Gain, Glow } from "../../../kit/board/Glow";
import { Stage } from "../../../kit/board/Stage";
import type { Table } from "../../../kit/game";
import { at, boxAround, shifted } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { GOLD, LAMP, LIGHT } from "../art/palette";
import { Danger } from "../art/things";
import { type ChoiceTarget, movableIn, pieceInHand, targetsFor } from "../input/targets";
import { words } from "../words";
import { Overboard } from "./Overboard";
import {
  Chamber,
  Crew,
  Hatches,
  InTheAir,
  Plank,
  Storeroom,
  ThoughtBubble,
  Tokens,
  Trail,
  Way,
} from "./Pieces";
import { Seascape } from "./Seascape";
import { Ship } from "./Ship";

/** A space is then 46 pixels across. */
const FINGER_SCALE = 0.5;
const CLOSE_UP_SCALE = 0.95;
const WARNING = "#ff5a4a";

function Light({ target }: { target: Fitted<ChoiceTarget> }) {
  const { glow, mark } = target;
  if (!glow) return null;
  return (
    <g
      transform={`${at(target)} scale(${target.grown})`}
      data-danger={mark === "danger" || undefined}
    >
      <Glow paint={mark === "danger" ? WARNING : LIGHT} {...glow} />
      {mark === "danger" && (
        <Put x={glow.rx * 0.7} y={-glow.ry * 0.95}>
          <Danger />
        </Put>
      )}
      {mark === "arrow" && (
        <Put y={-glow.ry - 14} scale={glow.rx > 50 ? 1.6 : 1}>
          <GoalArrow paint={LIGHT} />
        </Put>
      )}
      {mark === "gain" && <Gain {...glow} fill={LAMP} />}
    </g>
  );
}

export function Board({ table, sprites }: { table: Table<Shapes>; sprites: Sprites }) {
  const { layout } = sprites;
  const backdrop = useMemo(
    () => (
      <Flattened>
        <Seascape layout={layout} />
        <Ship layout={layout} />
      </Flattened>
    ),
    [layout],
  );
  const view = table.view.value;
  const [question] = table.questions.value;
  const choices = question?.choices ?? [];
  const wanted = question
    ? targetsFor(sprites, view, choices, (action) => table.answer(question, action))
    : [];
  const held = pieceInHand(sprites, choices);
  const lively = held === null ? movableIn(choices) : [held];
  const bodies = lively.map((piece) => shifted(sprites.footing(view, piece), 0, -46));
  const subjects = bodies.length ? bodies : wanted;
  const focus = subjects.length ? boxAround(subjects, 70) : sprites.focus.value;
  const isCloseUp = sprites.isCloseUp.value || (view.phase === "free" && wanted.length > 0);

  return (
    <Stage
      label={words.board}
      board={layout.board}
      focus={focus}
      needs={isCloseUp ? CLOSE_UP_SCALE : FINGER_SCALE}
      targets={wanted}
      bystanders={view.pieces.map((_, piece) => ({
        ...shifted(sprites.footing(view, piece), 0, -46),
        radius: 46,
      }))}
      backdrop={backdrop}
      over={<Overboard sprites={sprites} />}
    >
      {(targets) => (
        <>
          <Plank sprites={sprites} number={0} />
          <Plank sprites={sprites} number={1} />
          {held === null && <Trail sprites={sprites} />}
          {targets.map(
            ({ id, route }) =>
              route && <Way key={id} sprites={sprites} route={route} paint={LIGHT} width={10} />,
          )}
          <Storeroom sprites={sprites} />
          <Chamber sprites={sprites} />
          <Hatches sprites={sprites} />
          <Tokens sprites={sprites} />
          {bodies.map((body) =>
            held === null ? (
              <Glow key={at(body)} centre={body} rx={38} ry={56} paint={LIGHT} />
            ) : (
              <ellipse
                key={at(body)}
                cx={body.x}
                cy={body.y}
                rx="46"
                ry="62"
                fill={LAMP}
                opacity="0.75"
              />
            ),
          )}
          {question &&
            sprites.goals(view).map((goal) => (
              <Put key={at(goal)} {...goal} scale={1.5}>
                <GoalArrow paint={GOLD} />
              </Put>
            ))}
          <Crew sprites={sprites} lively={lively} held={held} />
          {held !== null && bodies[0] && (
            <Put {...shifted(bodies[0], 0, -62)}>
              <GoalArrow paint={LAMP} />
            </Put>
          )}
          {targets.map((target) => (
            <Light key={target.id} target={target} />
          ))}
          <InTheAir sprites={sprites} />
          <ThoughtBubble sprites={sprites} />
        </>
      )}
    </Stage>
  );
}
