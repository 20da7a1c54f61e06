/** The seats and the main button. */

import type { Shapes } from "../../../generated/piratjakten";
import { Die } from "../../../kit/art/Die";
import { Pips } from "../../../kit/art/Pips";
import { Put } from "../../../kit/art/signs";
import { MainButton, SeatCard, Seats } from "../../../kit/controls/Dock";
import type { Table } from "../../../kit/game";
import type { Sprites } from "../animation/sprites";
import { Mascot } from "../art/Mascot";
import { CHALLENGE_PAINT, ChallengeFace, OneToken } from "../art/pictures";
import { words } from "../words";

interface Props {
  table: Table<Shapes>;
  sprites: Sprites;
}

const IN_HAND = { walk: "plank", hang: "lifebuoy", unlock: "sledgehammer" } as const;

const PipFace = ({ face }: { face: string }) => <Pips count={Number(face)} size={50} />;

export function Players({ table }: Pick<Props, "table">) {
  const { turn } = table.view.value;
  return (
    <Seats>
      {table.seats.map((seat, number) => (
        <SeatCard
          key={seat.colour}
          seat={seat}
          active={turn === number}
          standing={words.inTheTeam}
          character={<Mascot look={seat.look} paint={seat.paint} />}
        />
      ))}
    </Seats>
  );
}

export function ActionButton({ table, sprites }: Props) {
  const { turn, phase } = table.view.value;
  const [question] = table.questions.value;
  const paint = table.seats[turn]?.paint ?? CHALLENGE_PAINT;
  if (question && (phase === "walk" || phase === "hang" || phase === "unlock")) {
    return (
      <MainButton label={words.prompt[phase]} paint={paint}>
        <Put scale={0.95}>
          <OneToken face={IN_HAND[phase]} />
        </Put>
      </MainButton>
    );
  }
  const die = sprites.dieInHand.value;
  const roll = question?.roll ? () => table.answer(question) : undefined;
  return (
    <MainButton label={words.roll[die]} paint={paint} onPress={roll} choice="roll">
      {die === "movement" ? (
        <Die tumble={sprites.dice.movement} Face={PipFace} />
      ) : (
        <Die tumble={sprites.dice.challenge} Face={ChallengeFace} paint={CHALLENGE_PAINT} />
      )}
    </MainButton>
  );
}
