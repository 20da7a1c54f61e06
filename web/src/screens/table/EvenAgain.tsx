/** After two one-sided games: a second way to play again, with one change that is pictured. */

import { ArrowBigDown, ArrowBigUp, RotateCw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { SeatNow } from "../../generated/protocol";
import { Pile } from "../../kit/art/Pile";
import { speak } from "../../kit/audio/voice";
import { Vignette } from "../../kit/controls/Dock";
import type { Preview } from "../../kit/game";
import { press } from "../../kit/input/press";
import { listed } from "../../kit/language";
import { words as kitWords } from "../../kit/words";
import { goOnToTable } from "../../route";
import { api, type Evening } from "../../transport/api";
import { Problem } from "../../transport/problem";
import { headStartWords } from "../../words/headStarts";
import { rememberEvening } from "../set-up/choices";
import { PlayerPicture } from "../set-up/PlayerPicture";
import { useFetched, useOnce } from "../shared/requests";

interface Props {
  id: string;
  game: string;
  seats: SeatNow[];
  preview: Preview;
}

function Offer({ id, game, seats, preview, evening }: Props & { evening: Evening }) {
  const accept = useOnce(async () => {
    const next = await api.evenRematch(id);
    rememberEvening(game, seats, evening);
    goOnToTable(next.id);
  });
  const isTeam = evening.seats.length === seats.length;
  const whose = isTeam ? [] : seats.filter((_, number) => evening.seats.includes(number));
  const names = listed(whose.map(({ colour }) => kitWords.seat(colour)));
  const label = headStartWords.offer[evening.change](isTeam ? headStartWords.team : names);
  const Way = ["more", "keener"].includes(evening.change) ? ArrowBigUp : ArrowBigDown;
  useEffect(() => speak(label), []);
  return (
    <button type="button" class="even-again" data-change={evening.change} {...press(accept)}>
      <RotateCw aria-hidden="true" strokeWidth={2.6} />
      {"step" in evening ? (
        <>
          <span class="whose" data-count={whose.length}>
            {whose.map((seat) => (
              <Vignette key={seat.colour}>
                <preview.Character look={seat.look} paint={seat.paint} />
              </Vignette>
            ))}
          </span>
          <Vignette>
            <Pile count={evening.step} Token={preview.HeadStartToken} />
          </Vignette>
        </>
      ) : (
        <PlayerPicture player={evening.level} />
      )}
      <Way aria-hidden="true" fill="#fff" />
      <span class="label">{label}</span>
    </button>
  );
}

export function EvenAgain(props: Props) {
  const evening = useFetched(() => api.evening(props.id)).value;
  // The plain button is still there, so a failure to ask needs no notice.
  return evening && !(evening instanceof Problem) ? <Offer {...props} evening={evening} /> : null;
}
