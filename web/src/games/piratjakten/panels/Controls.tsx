/** The seats' cards and the main button. */

import type { Shapes } from "../../../generated/piratjakten";
import { Put } from "../../../kit/art/signs";
import type { Skin } from "../../../kit/art/skin";
import { MainButton, RollButton } from "../../../kit/controls/Dock";
import type { Card, Table } from "../../../kit/game";
import type { Sprites } from "../animation/sprites";
import { Mascot } from "../art/Mascot";
import { CHALLENGE_PAINT, ChallengeFace, OneToken } from "../art/pictures";
import { words } from "../words";

interface Props {
  table: Table<Shapes>;
  sprites: Sprites;
}

const IN_HAND = { walk: "plank", hang: "lifebuoy", unlock: "sledgehammer" } as const;

const DICE = { movement: {}, challenge: { Face: ChallengeFace, paint: CHALLENGE_PAINT } };

export const cardOf = (table: Table<Shapes>, seat: number, { look, paint }: Skin): Card => ({
  active: table.view.value.turn === seat,
  standing: words.inTheTeam,
  character: <Mascot look={look} paint={paint} />,
});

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
  const kind = sprites.dieInHand.value;
  const die = { tumble: sprites.dice[kind], ...DICE[kind] };
  return <RollButton table={table} label={words.roll[kind]} paint={paint} die={die} />;
}
