import { useComputed, useSignal } from "@preact/signals";
import { LoaderCircle, Pause, WifiOff } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { language } from "../kit/language";
import { KeepFocus } from "./attention";
import { Curtain } from "./Curtain";
import { TableGuide } from "./guide/TableGuide";
import { Teacher } from "./guide/teacher";
import { Lines } from "./Lines";
import { DeadEnd } from "./Notice";
import { PauseSheet } from "./PauseSheet";
import { RulesSheet } from "./RulesSheet";
import { FreeSeats } from "./Seating";
import { Tools } from "./Tools";
import { useTitle } from "./title";
import { type Opened, Visit } from "./visit";
import { words } from "./words";

/** Keeps the screen on during a game. Plain http has no such thing, and plays on without. */
function useWakeLock(): void {
  useEffect(() => {
    const lock = navigator.wakeLock?.request().catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, []);
}

function Playing({ visit, opened }: { visit: Visit; opened: Opened }) {
  const { game, cover, telling, room } = opened;
  const { show, table } = telling;
  // A drag brings many updates a second, so this follows only the little that it shows.
  const paused = useComputed(() => telling.latest.value.paused).value;
  const ending = useComputed(() => telling.told.value.ending).value;
  const screen = useMemo(() => <show.Screen />, [show, language.value]);
  const teacher = useMemo(() => new Teacher(game, telling), [telling]);
  // The menu opens at once, so that a game can be left even when the server cannot be reached.
  const wished = useSignal<boolean | null>(null);
  const helping = useSignal(false);
  useWakeLock();
  useTitle(cover.words.title);
  const takesPart = room.value.is_host || room.value.seats.some(({ holder }) => holder === "here");
  // A spectator's menu is its own, and pauses nothing.
  const menuOpen = (wished.value ?? (paused && takesPart)) && !ending;

  const setPaused = async (wish: boolean, forHelp = false) => {
    helping.value = forHelp;
    wished.value = wish;
    if (takesPart) await visit.link.ask({ type: "pause", paused: wish });
    if (wished.value === wish && (takesPart || !wish)) wished.value = null;
  };

  return (
    <main style={{ "--backdrop": cover.backdrop }}>
      <h1 class="unseen">{cover.words.title}</h1>
      <div class="table" inert={ending !== null} tabindex={-1}>
        {screen}
        <Tools
          visit={visit}
          opened={opened}
          teacher={teacher}
          takesPart={takesPart}
          onMenu={() => setPaused(true)}
          onHelp={() => setPaused(true, true)}
        />
      </div>
      <KeepFocus table={table} />
      <TableGuide teacher={teacher} telling={telling} />
      <Lines telling={telling} />
      {ending && (
        <Curtain id={visit.id} ending={ending} seats={table.seats}>
          <show.Finale ending={ending} />
        </Curtain>
      )}
      {menuOpen && helping.value && <RulesSheet cover={cover} onClose={() => setPaused(false)} />}
      {menuOpen && !helping.value && (
        <PauseSheet
          visit={visit}
          opened={opened}
          takesPart={takesPart}
          onResume={() => setPaused(false)}
        />
      )}
      {!menuOpen && !ending && <FreeSeats visit={visit} opened={opened} />}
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
  const visit = useMemo(() => new Visit(id), [id]);
  useEffect(() => () => visit.link.close(), [visit]);
  const opened = visit.opened.value;
  if (visit.problem.value) return <DeadEnd problem={visit.problem.value} />;
  return (
    <>
      {opened ? (
        <Playing visit={visit} opened={opened} />
      ) : (
        <main class="dead-end">
          <LoaderCircle class="spin" size={64} role="img" aria-label={words.loading} />
        </main>
      )}
      {visit.link.lost.value && (
        <div class="notice" role="alert">
          <WifiOff aria-hidden="true" />
          <p>{words.reconnecting}</p>
        </div>
      )}
    </>
  );
}
