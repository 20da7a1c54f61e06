import { Eye, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Room } from "../../generated/protocol";
import { speak } from "../../kit/audio/voice";
import { RoundButton } from "../../kit/controls/RoundButton";
import { words } from "../../words";
import { Sheet } from "../shared/Sheet";
import { Characters } from "./Characters";
import { Doorbell } from "./Doorbell";
import { type AtTable, justWatch, knockedFor, ownSeats, watching } from "./seats";

const mayReclaim = ({ seats, changes }: Room) =>
  seats.some(({ holder }, number) => holder === "away" && changes[number]?.includes("take"));

export const mayPick = ({ changes }: Room): boolean =>
  changes.flat().some((change) => ["take", "knock", "withdraw"].includes(change));

/** A host with no character is a television, unless it finds a player missing whom it could be. */
export const shouldPick = (room: Room): boolean =>
  watching.value === "no" &&
  !ownSeats(room).length &&
  (room.is_host ? mayReclaim(room) : mayPick(room));

/** For a device that comes to a game which has begun. */
export function PickSheet({ onClose, ...at }: AtTable & { onClose(): void }) {
  const room = at.opened.room.value;
  const [isSeated, knocks] = [ownSeats(room).length > 0, knockedFor(room).length > 0];
  const title = knocks ? words.room.knocked : words.pickSeat;
  const isDone = isSeated ? !knocks && !mayReclaim(room) : !mayPick(room);
  useEffect(() => speak(title), [title]);
  useEffect(() => {
    if (isDone) onClose();
  }, [isDone]);
  const close = () => {
    if (!isSeated) justWatch(at);
    onClose();
  };
  return (
    <Sheet title={title} onClose={close}>
      <Characters {...at} picking />
      <div class="row">
        <RoundButton
          icon={isSeated ? Play : Eye}
          label={isSeated ? words.resume : words.justWatch}
          onPress={close}
        />
        <Doorbell {...at} />
      </div>
    </Sheet>
  );
}
