import { useSignal } from "@preact/signals";
import { LoaderCircle, Menu, Pause, Undo2, WifiOff } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { RoundButton } from "../kit/RoundButton";
import { useAttention } from "./attention";
import { Curtain } from "./Curtain";
import { Lines } from "./Lines";
import { DeadEnd } from "./Notice";
import { PauseSheet } from "./PauseSheet";
import { FreeSeats } from "./Seating";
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
  const { cover, telling, room } = opened;
  const { link } = visit;
  const { show, table } = telling;
  const { paused, undo } = telling.latest.value;
  const { ending } = telling.told.value;
  // The menu opens at once, so that a game can be left even when the server cannot be reached.
  const wished = useSignal<boolean | null>(null);
  useAttention(table.questions.value.map(({ seat, id }) => `${seat}:${id}`).join());

  useWakeLock();
  const takesPart = room.value.is_host || room.value.seats.some(({ holder }) => holder === "here");
  // A spectator's menu is its own, and pauses nothing.
  const menuOpen = (wished.value ?? (paused && takesPart)) && !ending;

  const setPaused = async (wish: boolean) => {
    wished.value = wish;
    if (takesPart) await link.ask({ type: "pause", paused: wish });
    if (wished.value === wish && (takesPart || !wish)) wished.value = null;
  };
  const takeBack = async () => {
    if (undo !== null && !(await link.ask({ type: "undo", choice: undo })))
      telling.say(words.undone);
  };

  return (
    <main style={{ "--backdrop": cover.backdrop }}>
      <h1 class="unseen">{cover.words.title}</h1>
      <div class="table" inert={ending !== null}>
        <show.Screen />
        <span class="pause">
          <RoundButton
            icon={takesPart ? Pause : Menu}
            label={takesPart ? words.pause : words.menu}
            onPress={() => setPaused(true)}
          />
        </span>
        <span class="undo">
          <RoundButton icon={Undo2} label={words.undo} idle={undo === null} onPress={takeBack} />
        </span>
      </div>
      <Lines telling={telling} />
      {ending && (
        <Curtain id={visit.id} ending={ending} seats={table.seats}>
          <show.Finale ending={ending} />
        </Curtain>
      )}
      {menuOpen && (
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
