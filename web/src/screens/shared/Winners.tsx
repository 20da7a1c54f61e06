/** Who won a game, in pictures and in words. */

import { Crown } from "lucide-preact";
import type { Seat } from "../../generated/protocol";
import { Vignette } from "../../kit/controls/Dock";
import type { Preview } from "../../kit/game";
import { words as kitWords } from "../../kit/words";
import { shelfWords } from "../../words/shelf";

export function whoWon(seats: Seat[], winners: number[]): string {
  const names = seats.filter((_, n) => winners.includes(n)).map((s) => kitWords.seat(s.colour));
  if (names.length === 0) return shelfWords.nobodyWon;
  const isEveryone = names.length > 1 && names.length === seats.length;
  return isEveryone ? shelfWords.wonTogether : shelfWords.won(names);
}

interface Props {
  preview: Preview;
  seats: Seat[];
  winners: number[];
}

export function Crowned({ preview, seats, winners }: Props) {
  return (
    <span class="who">
      {seats.map(({ colour, look, paint }, n) => (
        <span key={colour}>
          <Vignette>
            <preview.Character look={look} paint={paint} />
          </Vignette>
          {winners.includes(n) && <Crown aria-hidden="true" />}
        </span>
      ))}
    </span>
  );
}
