import { useComputed } from "@preact/signals";
import { Pause, WifiOff } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { Caption } from "../../guide/Caption";
import { GuideController } from "../../guide/controller";
import { TableGuide } from "../../guide/TableGuide";
import { KeepFocus } from "../../kit/input/focus";
import { language } from "../../kit/language";
import { Connection } from "../../transport/connection";
import { words } from "../../words";
import { EventLog } from "../shared/EventLog";
import { GameParts } from "../shared/GameParts";
import { DeadEnd, Opening } from "../shared/Notice";
import { useTitle } from "../shared/title";
import { Doorbell } from "./Doorbell";
import { GameOver } from "./GameOver";
import { Menus, useMenus } from "./Menus";
import type { AtTable } from "./seats";
import { Toolbar } from "./Toolbar";
import { WaitingRoom } from "./WaitingRoom";
import { useWakeLock } from "./wakeLock";

function Playing({ connection, opened }: AtTable) {
  const { game, preview, eventQueue, room } = opened;
  const { ui, table } = eventQueue;
  // A drag brings many updates a second, so this follows only the little that it shows.
  const ending = useComputed(() => eventQueue.told.value.ending).value;
  const screen = useMemo(() => <GameParts eventQueue={eventQueue} />, [eventQueue, language.value]);
  const guide = useMemo(() => new GuideController(game, eventQueue), [eventQueue]);
  const menus = useMenus({ connection, opened });
  const takesPart = room.value.takes_part;

  return (
    <main style={{ "--backdrop": preview.backdrop }}>
      <h1 class="unseen">{preview.words.title}</h1>
      <div class="table" inert={ending !== null} tabindex={-1}>
        {screen}
        <Caption guide={guide} table={table} />
        {!ending && !menus.page && (
          <Doorbell
            connection={connection}
            opened={opened}
            onHost={() => menus.turnTo("missing")}
          />
        )}
        <Toolbar
          connection={connection}
          opened={opened}
          takesPart={takesPart}
          onMenu={() => menus.setPaused(true)}
          onHelp={() => menus.setPaused(true, "rules")}
          onPick={() => menus.turnTo("pick")}
        />
      </div>
      <KeepFocus table={table} />
      <TableGuide guide={guide} eventQueue={eventQueue} />
      <EventLog eventQueue={eventQueue} />
      {ending && (
        <GameOver
          id={connection.id}
          game={game}
          ending={ending}
          seats={table.seats}
          preview={preview}
          takesPart={takesPart}
        >
          <ui.Finale ending={ending} />
        </GameOver>
      )}
      {!ending && <Menus connection={connection} opened={opened} menus={menus} />}
      {menus.paused && !takesPart && (
        <div class="notice" role="status">
          <Pause aria-hidden="true" />
          <p>{words.paused}</p>
        </div>
      )}
    </main>
  );
}

function RoomOrGame(at: AtTable) {
  useWakeLock();
  useTitle(at.opened.preview.words.title);
  return at.opened.room.value.gathering ? <WaitingRoom {...at} /> : <Playing {...at} />;
}

export function TableScreen({ id }: { id: string }) {
  const connection = useMemo(() => new Connection(id), [id]);
  useEffect(() => () => connection.socket.close(), [connection]);
  const opened = connection.opened.value;
  if (connection.problem.value) return <DeadEnd problem={connection.problem.value} />;
  return (
    <>
      {opened ? <RoomOrGame connection={connection} opened={opened} /> : <Opening />}
      {connection.socket.lost.value && (
        <div class="notice" role="alert">
          <WifiOff aria-hidden="true" />
          <p>{words.reconnecting}</p>
        </div>
      )}
    </>
  );
}
