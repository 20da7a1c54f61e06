/** Before a game with guests. A newcomer sees only the characters, and all others the code too. */

import { useSignal } from "@preact/signals";
import { Eye, House, Play, Users } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Crab } from "../../guide/Crab";
import { tune } from "../../kit/audio/sound";
import { speak } from "../../kit/audio/voice";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import { goHome } from "../../route";
import { words } from "../../words";
import { Seaside } from "../shared/Seaside";
import { Characters } from "./Characters";
import { Doorbell } from "./Doorbell";
import { Invitation } from "./Invitation";
import { SeatsSheet } from "./SeatsSheet";
import { type AtTable, isFree, justWatch, knockedFor, watching } from "./seats";

export function WaitingRoom(at: AtTable) {
  const room = at.opened.room.value;
  const seatsOpen = useSignal(false);
  const showSeats = (shown: boolean) => () => {
    seatsOpen.value = shown;
  };
  const picking = !room.takes_part && watching.value === "no";
  const missing = room.seats.filter(
    (seat) => isFree(seat) || (seat.player === "person" && seat.holder === "away"),
  ).length;
  const asking = knockedFor(room).length ? words.room.knocked : words.pickSeat;
  const title = picking ? asking : missing ? words.room.missing(missing) : words.room.allThere;
  useEffect(() => speak(title), [title]);
  const missedBefore = useRef(missing);
  useEffect(() => {
    if (missing < missedBefore.current) tune(missing ? [0, 7] : [0, 4, 7, 12]);
    missedBefore.current = missing;
  }, [missing]);

  return (
    <main class="waiting-room" data-picking={picking ? "" : undefined}>
      <Seaside />
      <header>
        <RoundButton icon={House} label={words.home} onPress={goHome} />
        <h1 aria-live="polite">
          <Vignette>
            <g class="bob">
              <Crab />
            </g>
          </Vignette>
          {title}
        </h1>
        {!seatsOpen.value && <Doorbell {...at} />}
        {room.takes_part && (
          <RoundButton icon={Users} label={words.seats} onPress={showSeats(true)} />
        )}
      </header>
      {!picking && <Invitation id={at.connection.id} />}
      <Characters {...at} picking={picking} />
      <div class="go">
        {picking && (
          <RoundButton icon={Eye} label={words.justWatch} onPress={() => justWatch(at)} />
        )}
        {room.is_host && (
          <RoundButton
            icon={Play}
            look="main"
            label={words.room.start}
            onPress={() => at.connection.socket.ask({ type: "start" })}
          />
        )}
        {(picking || room.is_host) && (
          <small aria-hidden="true">{picking ? words.justWatch : words.room.start}</small>
        )}
      </div>
      {seatsOpen.value && <SeatsSheet {...at} onClose={showSeats(false)} />}
    </main>
  );
}
