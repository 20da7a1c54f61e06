/** What the screens about seats share. What may be done with a seat is the table's to say. */

import type { ChangeSeat, Room, SeatNow } from "../../generated/protocol";
import { setting } from "../../kit/setting";
import type { Connection, Opened } from "../../transport/connection";

export interface AtTable {
  connection: Connection;
  opened: Opened;
}

export type Change = ChangeSeat["change"];

/** A television is not asked to pick a character again, until it next joins by a code. */
export const watching = setting("watching", ["no", "yes"]);

export const isFree = (seat: SeatNow): boolean => seat.player === "person" && seat.holder === null;

export const ownSeats = ({ seats }: Room): number[] =>
  seats.flatMap(({ holder }, number) => (holder === "here" ? number : []));

export const knockedFor = ({ changes }: Room): number[] =>
  changes.flatMap((offered, number) => (offered.includes("withdraw") ? number : []));

export const changeSeat = ({ socket }: Connection, seat: number, change: Change) =>
  socket.ask({ type: "seat", seat, change });

export function stopKnocking({ connection, opened }: AtTable): void {
  for (const seat of knockedFor(opened.room.value)) void changeSeat(connection, seat, "withdraw");
}

export function justWatch(at: AtTable): void {
  watching.value = "yes";
  stopKnocking(at);
}
