import { Players } from "../../kit/controls/Dock";
import type { EventQueue } from "../../transport/eventQueue";

/** What a game itself shows, at a table or in a replay. */
export function GameParts({ eventQueue: { ui, table } }: { eventQueue: EventQueue }) {
  return (
    <>
      <ui.Board />
      <Players table={table} cardOf={ui.cardOf} />
      <ui.ActionButton />
    </>
  );
}
