/** Who sits where, for grown-ups: the invitation, and every change that this device may make. */

import {
  Armchair,
  BellOff,
  BellRing,
  Bot,
  Crown,
  Lock,
  LockOpen,
  Smile,
  Undo2,
} from "lucide-preact";
import { tint } from "../../kit/art/paint";
import { SeatBadge, Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import { words as kitWords } from "../../kit/words";
import { words } from "../../words";
import { GrownUpsSheet } from "../shared/Sheet";
import { Doorbell } from "./Doorbell";
import { Invitation } from "./Invitation";
import { Sign } from "./Sign";
import { type AtTable, changeSeat, knockedFor } from "./seats";

const ICONS = {
  take: Smile,
  back: Undo2,
  bot: Bot,
  free: Armchair,
  knock: BellRing,
  withdraw: BellOff,
};

interface Props extends AtTable {
  /** The seats come first, as the invitation alone can fill a phone. */
  atMissing?: boolean;
  onClose(): void;
}

export function SeatsSheet({ atMissing, onClose, ...at }: Props) {
  const { connection, opened } = at;
  const { Character } = opened.preview;
  const room = opened.room.value;
  const invitation = !room.locked && <Invitation id={connection.id} />;
  return (
    <GrownUpsSheet title={words.seats} onClose={onClose}>
      {!atMissing && invitation}
      {room.knocks.length > 0 && <Doorbell {...at} />}
      {room.may_take_over && (
        <div class="row">
          <RoundButton
            icon={Crown}
            label={words.room.takeOver.yes}
            onPress={() => connection.socket.ask({ type: "take-over" })}
          />
          <span aria-hidden="true">{words.room.takeOver.yes}</span>
        </div>
      )}
      <ul class="seat-list">
        {room.seats.map((seat, number) => (
          <li key={seat.colour} style={{ "--pale": tint(seat.paint, 0.7) }}>
            <span class="portrait">
              <Vignette>
                <Character look={seat.look} paint={seat.paint} />
              </Vignette>
              <SeatBadge seat={seat} seats={room.seats} />
            </span>
            <p>
              <strong>{kitWords.seat(seat.colour)}</strong> {kitWords.whereabouts(seat)}
            </p>
            {knockedFor(room).includes(number) && <Sign ticket={room.ticket} />}
            {room.changes[number]?.map((change) => (
              <RoundButton
                key={change}
                icon={ICONS[change]}
                label={words.seatChange[change](kitWords.seat(seat.colour))}
                onPress={() => changeSeat(connection, number, change)}
              />
            ))}
          </li>
        ))}
      </ul>
      {atMissing && invitation}
      {room.is_host && (
        <div class="row">
          <RoundButton
            icon={room.locked ? Lock : LockOpen}
            label={words.lock}
            on={room.locked}
            onPress={() => connection.socket.ask({ type: "lock", locked: !room.locked })}
          />
          <span aria-hidden="true">{words.lock}</span>
        </div>
      )}
    </GrownUpsSheet>
  );
}
