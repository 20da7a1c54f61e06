import { Players, Watching } from "../../kit/controls/Dock";
import type { EventQueue } from "../../transport/eventQueue";

/** What a game itself shows, at a table or in a replay. */
export function GameParts({ eventQueue: { ui, table } }: { eventQueue: EventQueue }) {
  return (
    <>
      <ui.Board />
      <Players table={table} cardOf={ui.cardOf} />
      <Watching.Provider value={table.seats.every(({ holder }) => holder !== "here")}>
        <ui.ActionButton />
      </Watching.Provider>
    </>
  );
}
