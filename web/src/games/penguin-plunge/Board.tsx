import { useMemo } from "preact/hooks";
import type { Shapes } from "../../generated/penguin-plunge";
import { Glow } from "../../kit/Glow";
import type { Table } from "../../kit/game";
import { at, boxAround, type Point, shifted } from "../../kit/geometry";
import { INK, outlined } from "../../kit/paint";
import { Stage } from "../../kit/Stage";
import { GoalArrow, Sparkle } from "../../kit/signs";
import type { Cast } from "./cast";
import { Landscape } from "./Landscape";
import { type Offer, offersFor } from "./offers";
import { IceTower, Penguins, Splashes, ThoughtBubble, Trail } from "./Pieces";
import { words } from "./words";

/** A floe is then 40 pixels across. */
const FINGER_SCALE = 0.55;

function Ripple({ x, y }: Point) {
  return <ellipse cx={x} cy={y - 4} rx="38" ry="12" fill="#fff" opacity="0.5" />;
}

function Light({ offer, paint }: { offer: Offer; paint: string }) {
  const { glow } = offer;
  if (!glow) return null;
  return (
    <g>
      <Glow centre={offer} paint={paint} {...glow} />
      {offer.gains && (
        <g transform={at(offer)} {...outlined(1.2, INK)}>
          <Sparkle x={-glow.rx * 0.8} y={-glow.ry * 0.7} size={2.4} fill="#ffe14d" />
          <Sparkle x={glow.rx * 0.85} y={-glow.ry * 0.55} size={1.8} fill="#ffe14d" />
          <Sparkle x={glow.rx * 0.7} y={glow.ry * 0.8} size={2.2} fill="#ffe14d" />
        </g>
      )}
    </g>
  );
}

export function Board({ table, cast }: { table: Table<Shapes>; cast: Cast }) {
  const { layout } = cast;
  const landscape = useMemo(() => <Landscape layout={layout} />, [layout]);
  const view = table.view.value;
  const [question] = table.questions.value;
  const { paint } = layout.family(cast.big(view.turn).colour);
  const offers = question
    ? offersFor(cast, question.choices, (action) => table.answer(question, action))
    : [];
  const feet = cast.footing(view, view.turn);
  const walking = ["roll", "move", "move-five"].includes(view.phase);
  const goal = walking ? cast.goal(view) : null;
  const still = !cast.telling.value;

  // A small screen shows the player where to go before the roll.
  const focus = question?.roll && goal ? boxAround([feet, goal], 110) : cast.focus.value;

  return (
    <Stage
      label={words.board}
      board={layout.board}
      focus={focus}
      needs={FINGER_SCALE}
      targets={offers}
      backdrop={landscape}
    >
      <Trail cast={cast} />
      <IceTower cast={cast} />
      {view.lake.map((penguin) => {
        const spot = layout.perch("lake", cast.little(penguin).slot);
        return still && <Ripple key={at(spot)} {...spot} />;
      })}
      {view.pals.map((pal, seat) => {
        const { x, y } = cast.footing(view, seat);
        const wades = layout.space(pal.space).kind === "pond" && (still || seat !== view.turn);
        return wades && <Ripple key={pal.colour} x={x} y={y} />;
      })}
      {offers.map((offer) => (
        <Light key={offer.id} offer={offer} paint={paint} />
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
      <Penguins cast={cast} turn={view.turn} />

      <Splashes cast={cast} />
      {goal && still && (
        <g transform={at(goal)} data-target="goal" data-keep-clear="">
          <GoalArrow paint={paint} />
          <rect x="-40" y="-40" width="80" height="116" fill="transparent" />
        </g>
      )}
      {view.phase === "pick" &&
        offers.map((offer) => (
          <g key={offer.id} transform={at(shifted(offer, 0, -44))}>
            <GoalArrow paint={paint} />
          </g>
        ))}
      <ThoughtBubble cast={cast} />
    </Stage>
  );
}
