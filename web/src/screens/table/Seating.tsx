/** Who sits where: inviting, picking a free seat, and the host's changes. */

import { useSignal } from "@preact/signals";
import { Armchair, Bot, Eye, Lock, LockOpen, Smile, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { ChangeSeat, Room, SeatNow } from "../../generated/protocol";
import { tint } from "../../kit/art/paint";
import { SeatBadge, Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import { words as kitWords } from "../../kit/words";
import type { Connection, Opened } from "../../transport/connection";
import { words } from "../../words";
import { GrownUpsSheet, Sheet } from "../shared/Sheet";
import { Invitation } from "./Invitation";

/** Tables reached by a link, whose one free seat is taken without asking. */
export const invited = new Set<string>();

interface Props {
  connection: Connection;
  opened: Opened;
}

const ICONS = { take: Smile, back: Undo2, bot: Bot, free: Armchair };

const isFree = (seat: SeatNow) => seat.player === "person" && seat.holder === null;

function changesFor(seat: SeatNow, room: Room): ChangeSeat["change"][] {
  if (!room.is_host && seat.holder !== "here") return isFree(seat) && !room.locked ? ["take"] : [];
  if (isFree(seat)) return ["take", "bot"];
  if (seat.player === "person") return ["bot", "free"];
  return [seat.holder ? "back" : "take", "free"];
}

export function SeatsSheet({ connection, opened, onClose }: Props & { onClose(): void }) {
  const { Character } = opened.preview;
  const room = opened.room.value;
  return (
    <GrownUpsSheet title={words.seats} onClose={onClose}>
      {!room.locked && <Invitation id={connection.id} />}
      <ul class="seat-list">
        {room.seats.map((seat, number) => (
          <li key={seat.colour} style={{ "--pale": tint(seat.paint, 0.7) }}>
            <span class="portrait">
              <Vignette>
                <Character look={seat.look} paint={seat.paint} />
              </Vignette>
              <SeatBadge seat={seat} />
            </span>
            <p>
              <strong>{kitWords.seat(seat.colour)}</strong> {kitWords.whereabouts(seat)}
            </p>
            {changesFor(seat, room).map((change) => (
              <RoundButton
                key={change}
                icon={ICONS[change]}
                label={words.seatChange[change](kitWords.seat(seat.colour))}
                onPress={() => connection.socket.ask({ type: "seat", seat: number, change })}
              />
            ))}
          </li>
        ))}
      </ul>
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

/** While a seat is free, the host is shown the invitation and a newcomer the seats to pick from. */
export function FreeSeats({ connection, opened }: Props) {
  const { Character } = opened.preview;
  const { seats, is_host, locked } = opened.room.value;
  const free = seats.flatMap((seat, number) => (isFree(seat) ? { ...seat, number } : []));
  const mayPick = !is_host && !locked && seats.every(({ holder }) => holder !== "here");
  const dismissed = useSignal(false);
  const take = (seat: number) => connection.socket.ask({ type: "seat", seat, change: "take" });
  const dismiss = () => {
    dismissed.value = true;
  };
  useEffect(() => {
    const [only, ...others] = free;
    if (invited.delete(connection.id) && mayPick && only && !others.length) void take(only.number);
    if (!only) dismissed.value = false;
  }, [free.length]);

  if (!free.length || dismissed.value) return null;
  if (is_host) return <SeatsSheet connection={connection} opened={opened} onClose={dismiss} />;
  if (!mayPick) return null;
  return (
    <Sheet title={words.pickSeat} onClose={dismiss}>
      <div class="picture-choices">
        {free.map(({ colour, look, paint, number }) => (
          <button
            key={colour}
            type="button"
            aria-label={words.sitAs(kitWords.seat(colour))}
            style={{ "--pale": tint(paint, 0.62) }}
            {...press(() => take(number))}
          >
            <Vignette>
              <Character look={look} paint={paint} />
            </Vignette>
          </button>
        ))}
      </div>
      <div class="row">
        <RoundButton icon={Eye} label={words.justWatch} onPress={dismiss} />
      </div>
    </Sheet>
  );
}
