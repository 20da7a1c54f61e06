/** The seats and the main button. */

import { useMemo } from "preact/hooks";
import type { Shapes } from "../../generated/penguin-plunge";
import { Die } from "../../kit/Die";
import { MainButton, SeatCard, Seats } from "../../kit/Dock";
import { Flat } from "../../kit/Flat";
import type { Table } from "../../kit/game";
import { Pips } from "../../kit/Pips";
import { INK } from "../../kit/paint";
import { LittlePenguin } from "./art/LittlePenguin";
import { PINK } from "./art/palette";
import { ActionSign, FiveMoreSign, IceCube } from "./art/signs";
import type { Cast } from "./cast";
import { Character } from "./cover";
import type { Layout } from "./layout";
import { penguinInHand } from "./offers";
import { words } from "./words";

interface Props {
  table: Table<Shapes>;
  cast: Cast;
}

const facesOf = (layout: Layout) =>
  function DieFace({ face }: { face: string }) {
    if (face === "action") return <ActionSign />;
    if (face === "release") return <IceCube />;
    if (face === "five more") return <FiveMoreSign />;
    if (!layout.scenery.colours.some(({ name }) => name === face))
      return <Pips count={Number(face)} size={50} />;
    return (
      <g transform="translate(0 29) scale(.8)">
        <LittlePenguin {...layout.family(face)} />
      </g>
    );
  };

/** A family's chicks in order: those on the cap, and empty places for the rest. */
function Collected({ cast, seat }: { cast: Cast; seat: number }) {
  const { colour, carried } = cast.big(seat);
  const { per_colour } = cast.layout.scenery;
  return (
    <svg viewBox={`0 -76 ${per_colour * 74} 80`} aria-hidden="true">
      <Flat>
        {Array.from({ length: per_colour }, (_, n) => n + 1).map((number) => (
          <g key={number} transform={`translate(${number * 74 - 37} 0)`}>
            {number <= carried.value ? (
              <LittlePenguin {...cast.layout.family(colour)} number={number} happy />
            ) : (
              <g opacity={number === carried.value + 1 ? 1 : 0.35} transform="translate(0 -34)">
                <ellipse
                  rx="29"
                  ry="33"
                  fill="#fff"
                  stroke={INK}
                  stroke-width="3.5"
                  stroke-dasharray="8 7"
                />
                <Pips count={number} size={36} />
              </g>
            )}
          </g>
        ))}
      </Flat>
    </svg>
  );
}

export function Players({ table, cast }: Props) {
  const view = table.view.value;
  return (
    <Seats>
      {table.seats.map((seat, number) => (
        <SeatCard
          key={seat.colour}
          seat={seat}
          active={view.turn === number}
          standing={words.standing(view.pals[number]?.carried ?? 0, cast.layout.scenery.per_colour)}
          character={<Character look={seat.look} paint={seat.paint} />}
        >
          <Collected cast={cast} seat={number} />
        </SeatCard>
      ))}
    </Seats>
  );
}

export function NextThing({ table, cast }: Props) {
  const { layout } = cast;
  const Face = useMemo(() => facesOf(layout), [layout]);
  const { turn, phase, lake } = table.view.value;
  const [question] = table.questions.value;
  const { paint } = layout.family(cast.big(turn).colour);
  if (phase === "pull") {
    const pull = question && (() => table.answer(question, question.choices[0]?.action));
    return (
      <MainButton label={words.pull} paint={paint} onPress={pull}>
        <g transform="scale(1.3)">
          <IceCube />
        </g>
      </MainButton>
    );
  }
  const swimmer = penguinInHand(cast, question?.choices ?? [])?.penguin ?? lake[0];
  if (swimmer) {
    return (
      <MainButton label={words.choosePond} paint={paint}>
        <g transform="translate(0 40) scale(1.15)">
          <LittlePenguin {...layout.family(swimmer.colour)} number={swimmer.number} />
        </g>
      </MainButton>
    );
  }
  const die = cast.dieInHand.value;
  const roll = question?.roll ? () => table.answer(question) : undefined;
  return (
    <MainButton label={words.roll[die]} paint={paint} onPress={roll} choice="roll">
      <Die tumble={cast.dice[die]} Face={Face} paint={die === "action" ? PINK : undefined} />
    </MainButton>
  );
}
