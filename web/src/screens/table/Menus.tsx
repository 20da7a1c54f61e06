/** The sheets over a game. The pause menu follows the table, and any other is this page's own. */

import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Room } from "../../generated/protocol";
import { RulesSheet } from "../shared/RulesSheet";
import { type MenuPage, PauseSheet } from "./PauseSheet";
import { PickSheet, shouldPick } from "./PickSheet";
import { SeatsSheet } from "./SeatsSheet";
import { type AtTable, isFree } from "./seats";

type Page = MenuPage | "rules" | "pick" | "invite";

const lacksPlayer = (room: Room) => room.is_host && room.seats.some(isFree);

function firstPage(room: Room): Page | null {
  if (shouldPick(room)) return "pick";
  return lacksPlayer(room) ? "invite" : null;
}

export function useMenus({ connection, opened: { eventQueue, room } }: AtTable) {
  const paused = useComputed(() => eventQueue.latest.value.paused).value;
  // The menu opens at once, so that a game can be left even when the server cannot be reached.
  const wished = useSignal<boolean | null>(null);
  const own = useSignal(firstPage(room.value));
  // A spectator's menu pauses nothing.
  const takesPart = room.value.takes_part;
  const invites = lacksPlayer(room.value);
  useEffect(() => {
    if (own.value === "invite" && !invites) own.value = null;
  }, [invites]);

  const turnTo = (page: Page | null) => {
    own.value = page;
  };
  const setPaused = async (wish: boolean, page: Page | null = null) => {
    turnTo(page);
    wished.value = wish;
    eventQueue.pausing.value = wish && takesPart;
    if (takesPart) await connection.socket.ask({ type: "pause", paused: wish });
    if (wished.value !== wish) return;
    eventQueue.pausing.value = false;
    if (takesPart || !wish) wished.value = null;
  };
  const menuOpen = wished.value ?? (paused && takesPart);
  return { paused, page: own.value ?? (menuOpen ? "menu" : null), turnTo, setPaused };
}

export function Menus({ menus, ...at }: AtTable & { menus: ReturnType<typeof useMenus> }) {
  const { page, turnTo, setPaused } = menus;
  const { preview, eventQueue } = at.opened;
  const [close, resume] = [() => turnTo(null), () => setPaused(false)];
  if (page === null) return null;
  if (page === "pick") return <PickSheet {...at} onClose={close} />;
  if (page === "invite") return <SeatsSheet {...at} onClose={close} />;
  if (page === "rules")
    return (
      <RulesSheet preview={preview} scenery={() => eventQueue.table.scenery} onClose={resume} />
    );
  return <PauseSheet {...at} page={page} onTurn={turnTo} onResume={resume} />;
}
