import { useSignal } from "@preact/signals";
import { LoaderCircle, Pause, Undo2, WifiOff } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Cover } from "../kit/game";
import { RoundButton } from "../kit/RoundButton";
import { useAttention } from "./attention";
import { Curtain } from "./Curtain";
import { DeadEnd } from "./Notice";
import { PauseSheet } from "./PauseSheet";
import type { Telling } from "./telling";
import { Visit } from "./visit";
import { words } from "./words";

function Lines({ telling }: { telling: Telling }) {
  return (
    <div class="unseen" role="log">
      {telling.lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

function Playing({ visit, cover, telling }: { visit: Visit; cover: Cover; telling: Telling }) {
  const { link } = visit;
  const { show, table } = telling;
  const { paused, speed, undo } = telling.latest.value;
  const { ending } = telling.told.value;
  // The menu opens at once, so that a game can be left even when the server cannot be reached.
  const wished = useSignal<boolean | null>(null);
  useAttention(table.questions.value.map(({ seat, id }) => `${seat}:${id}`).join());

  const setPaused = async (wish: boolean) => {
    wished.value = wish;
    await link.ask({ type: "pause", paused: wish });
    if (wished.value === wish) wished.value = null;
  };
  const takeBack = async () => {
    if (undo !== null && !(await link.ask({ type: "undo", choice: undo })))
      telling.say(words.undone);
  };

  return (
    <main style={{ "--backdrop": cover.backdrop }}>
      <h1 class="unseen">{cover.title}</h1>
      <div class="table" inert={ending !== null}>
        <show.Screen />
        <span class="pause">
          <RoundButton icon={Pause} label={words.pause} onPress={() => setPaused(true)} />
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
      {(wished.value ?? paused) && !ending && (
        <PauseSheet visit={visit} cover={cover} speed={speed} onResume={() => setPaused(false)} />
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
        <Playing visit={visit} {...opened} />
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
