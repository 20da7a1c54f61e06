import { useMemo } from "preact/hooks";
import type { Shapes } from "../../generated/piratjakten";
import { Glow } from "../../kit/Glow";
import type { Table } from "../../kit/game";
import { at, boxAround, shifted } from "../../kit/geometry";
import { INK, outlined } from "../../kit/paint";
import { Stage } from "../../kit/Stage";
import { GoalArrow, Put, Sparkle } from "../../kit/signs";
import { GOLD, LAMP, LIGHT } from "./art/palette";
import { Danger } from "./art/things";
import type { Cast } from "./cast";
import { movableIn, type Offer, offersFor, pieceInHand } from "./offers";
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
import { words } from "./words";

/** A space is then 46 pixels across. */
const FINGER_SCALE = 0.5;
const CLOSE_UP_SCALE = 0.95;
const WARNING = "#ff5a4a";

function Light({ offer }: { offer: Offer }) {
  const { glow, mark } = offer;
  if (!glow) return null;
  return (
    <g data-danger={mark === "danger" || undefined}>
      <Glow centre={offer} paint={mark === "danger" ? WARNING : LIGHT} {...glow} />
      {mark === "danger" && (
        <Put {...shifted(offer, glow.rx * 0.7, -glow.ry * 0.95)}>
          <Danger />
        </Put>
      )}
      {mark === "arrow" && (
        <Put {...shifted(offer, 0, -glow.ry - 14)} scale={2}>
          <GoalArrow paint={LIGHT} />
        </Put>
      )}
      {mark === "gain" && (
        <g transform={at(offer)} {...outlined(1.2, INK)}>
          <Sparkle x={-glow.rx * 0.85} y={-glow.ry * 0.8} size={2} fill={LAMP} />
          <Sparkle x={glow.rx * 0.9} y={-glow.ry * 0.65} size={1.5} fill={LAMP} />
        </g>
      )}
    </g>
  );
}

export function Board({ table, cast }: { table: Table<Shapes>; cast: Cast }) {
  const { layout } = cast;
  const backdrop = useMemo(
    () => (
      <>
        <Seascape layout={layout} />
        <Ship layout={layout} />
      </>
    ),
    [layout],
  );
  const view = table.view.value;
  const [question] = table.questions.value;
  const choices = question?.choices ?? [];
  const offers = question
    ? offersFor(cast, view, choices, (action) => table.answer(question, action))
    : [];
  const held = pieceInHand(cast, choices);
  const lively = held === null ? movableIn(choices) : [held];
  const bodies = lively.map((piece) => shifted(cast.footing(view, piece), 0, -46));
  const focus = bodies.length ? boxAround(bodies, 70) : cast.focus.value;

  return (
    <Stage
      label={words.board}
      board={layout.board}
      focus={focus}
      needs={cast.isCloseUp.value ? CLOSE_UP_SCALE : FINGER_SCALE}
      targets={offers}
      backdrop={backdrop}
    >
      <Plank cast={cast} number={0} />
      <Plank cast={cast} number={1} />
      {held === null && <Trail cast={cast} />}
      {offers.map(
        ({ id, route }) =>
          route && <Way key={id} cast={cast} route={route} paint={LIGHT} width={10} />,
      )}
      <Storeroom cast={cast} />
      <Chamber cast={cast} />
      <Hatches cast={cast} />
      <Tokens cast={cast} />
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
        cast.goals(view).map((goal) => (
          <Put key={at(goal)} {...goal} scale={1.5}>
            <GoalArrow paint={GOLD} />
          </Put>
        ))}
      <Crew cast={cast} lively={lively} held={held} />
      {held !== null && bodies[0] && (
        <Put {...shifted(bodies[0], 0, -62)}>
          <GoalArrow paint={LAMP} />
        </Put>
      )}
      {offers.map((offer) => (
        <Light key={offer.id} offer={offer} />
      ))}
      <InTheAir cast={cast} />
      <ThoughtBubble cast={cast} />
    </Stage>
  );
}
