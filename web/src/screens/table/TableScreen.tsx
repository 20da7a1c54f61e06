import { useComputed, useSignal } from "@preact/signals";
import { LoaderCircle, Pause, WifiOff } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { Caption } from "../../guide/Caption";
import { GuideController } from "../../guide/controller";
import { TableGuide } from "../../guide/TableGuide";
import { KeepFocus } from "../../kit/input/focus";
import { language } from "../../kit/language";
import { Connection, type Opened } from "../../transport/connection";
import { words } from "../../words";
import { EventLog } from "../shared/EventLog";
import { GameParts } from "../shared/GameParts";
import { DeadEnd } from "../shared/Notice";
import { RulesSheet } from "../shared/RulesSheet";
import { useTitle } from "../shared/title";
import { GameOver } from "./GameOver";
import { PauseSheet } from "./PauseSheet";
import { FreeSeats } from "./Seating";
import { Toolbar } from "./Toolbar";
import { useWakeLock } from "./wakeLock";

function Playing({ connection, opened }: { connection: Connection; opened: Opened }) {
  const { game, preview, eventQueue, room } = opened;
  const { ui, table } = eventQueue;
  // A drag brings many updates a second, so this follows only the little that it shows.
  const paused = useComputed(() => eventQueue.latest.value.paused).value;
  const ending = useComputed(() => eventQueue.told.value.ending).value;
  const screen = useMemo(() => <GameParts eventQueue={eventQueue} />, [eventQueue, language.value]);
  const guide = useMemo(() => new GuideController(game, eventQueue), [eventQueue]);
  // The menu opens at once, so that a game can be left even when the server cannot be reached.
  const wished = useSignal<boolean | null>(null);
  const helping = useSignal(false);
  useWakeLock();
  useTitle(preview.words.title);
  const takesPart = room.value.is_host || room.value.seats.some(({ holder }) => holder === "here");
  // A spectator's menu is its own, and pauses nothing.
  const menuOpen = (wished.value ?? (paused && takesPart)) && !ending;

  const setPaused = async (wish: boolean, forHelp = false) => {
    helping.value = forHelp;
    wished.value = wish;
    eventQueue.pausing.value = wish && takesPart;
    if (takesPart) await connection.socket.ask({ type: "pause", paused: wish });
    if (wished.value === wish) eventQueue.pausing.value = false;
    if (wished.value === wish && (takesPart || !wish)) wished.value = null;
  };

  return (
    <main style={{ "--backdrop": preview.backdrop }}>
      <h1 class="unseen">{preview.words.title}</h1>
      <div class="table" inert={ending !== null} tabindex={-1}>
        {screen}
        <Caption guide={guide} table={table} />
        <Toolbar
          connection={connection}
          opened={opened}
          takesPart={takesPart}
          onMenu={() => setPaused(true)}
          onHelp={() => setPaused(true, true)}
        />
      </div>
      <KeepFocus table={table} />
      <TableGuide guide={guide} eventQueue={eventQueue} />
      <EventLog eventQueue={eventQueue} />
      {ending && (
        <GameOver id={connection.id} ending={ending} seats={table.seats} takesPart={takesPart}>
          <ui.Finale ending={ending} />
        </GameOver>
      )}
      {menuOpen && helping.value && (
        <RulesSheet
          preview={preview}
          scenery={() => table.scenery}
          onClose={() => setPaused(false)}
        />
      )}
      {menuOpen && !helping.value && (
        <PauseSheet
          connection={connection}
          opened={opened}
          takesPart={takesPart}
          onResume={() => setPaused(false)}
        />
      )}
      {!menuOpen && !ending && <FreeSeats connection={connection} opened={opened} />}
      {paused && !takesPart && (
        <div class="notice" role="status">
          <Pause aria-hidden="true" />
          <p>{words.paused}</p>
        </div>
      )}
    </main>
  );
}

export function TableScreen({ id }: { id: string }) {
  const connection = useMemo(() => new Connection(id), [id]);
  useEffect(() => () => connection.socket.close(), [connection]);
  const opened = connection.opened.value;
  if (connection.problem.value) return <DeadEnd problem={connection.problem.value} />;
  return (
    <>
      {opened ? (
        <Playing connection={connection} opened={opened} />
      ) : (
        <main class="dead-end">
          <LoaderCircle class="spin" size={64} role="img" aria-label={words.loading} />
        </main>
      )}
      {connection.socket.lost.value && (
        <div class="notice" role="alert">
          <WifiOff aria-hidden="true" />
          <p>{words.reconnecting}</p>
        </div>
      )}
    </>
  );
}
