import { useSignal } from "@preact/signals";
import { House, Pause, Play, StepBack, StepForward, Users } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import { goHome, goOnToTable } from "../../route";
import { followGroup, NEWS_MS } from "../../transport/group";
import { notify, Problem } from "../../transport/problem";
import { words } from "../../words";
import { shelfWords } from "../../words/shelf";
import { EventLog } from "../shared/EventLog";
import { GameParts } from "../shared/GameParts";
import { DeadEnd, Opening } from "../shared/Notice";
import { useFetched } from "../shared/requests";
import { SaveRecord } from "../shared/SaveRecord";
import { useTitle } from "../shared/title";
import { Crowned, whoWon } from "../shared/Winners";
import { useNextGame } from "./nextGame";
import { Playback } from "./playback";

function Controls({ playback }: { playback: Playback }) {
  const position = playback.position.value;
  const playing = playback.playing.value;
  const { replay } = words;
  useEffect(() => () => playback.play(false), [playback]);
  return (
    <div class="replay-bar">
      <RoundButton
        icon={StepBack}
        label={replay.back}
        idle={position === 0}
        repeats="each"
        onPress={() => playback.step(-1)}
      />
      <RoundButton
        icon={playing ? Pause : Play}
        label={playing ? replay.stop : replay.play}
        onPress={() => playback.play(!playing)}
      />
      <RoundButton
        icon={StepForward}
        label={replay.on}
        idle={position === playback.last}
        repeats="each"
        onPress={() => playback.step(1)}
      />
      <input
        type="range"
        aria-label={replay.position}
        max={playback.last}
        defaultValue={0}
        ref={(slider) => {
          if (slider && slider.valueAsNumber !== position) slider.valueAsNumber = position;
        }}
        onInput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
        onPointerDown={() => playback.hold(true)}
        onPointerUp={() => playback.hold(false)}
        onPointerCancel={() => playback.hold(false)}
      />
    </div>
  );
}

function Result({ playback }: { playback: Playback }) {
  const { preview, seats, ending, eventQueue, last } = playback;
  if (!ending || eventQueue.told.value.version !== last) return null;
  const winners = seats.filter((_, n) => ending.winners.includes(n));
  return (
    <p class="result" role="status">
      <Crowned preview={preview} seats={winners} winners={[...winners.keys()]} />
      <strong>{whoWon(seats, ending.winners)}</strong>
    </p>
  );
}

/** It soon gets out of the way, and leaves the lit button of the same picture. */
function NextGame({ onPress }: { onPress(): void }) {
  const isShown = useSignal(true);
  useEffect(() => {
    const timer = setTimeout(() => {
      isShown.value = false;
    }, NEWS_MS);
    return () => clearTimeout(timer);
  }, []);
  return isShown.value ? (
    <p class="good-news" role="status" {...press(onPress)}>
      <Users aria-hidden="true" />
      {shelfWords.nextGame}
    </p>
  ) : null;
}

export function ReplayScreen({ id, atTheTable = false }: { id: string; atTheTable?: boolean }) {
  const nextGameIsOn = useNextGame(id, atTheTable);
  const rejoin = () => followGroup(id).then((moved) => moved || goOnToTable(id), notify);
  const playback = useFetched(() => Playback.load(id)).value;
  useTitle(words.watchAgain);
  if (playback instanceof Problem) return <DeadEnd problem={playback} />;
  if (!playback) return <Opening />;
  const { preview, eventQueue } = playback;
  return (
    <main style={{ "--backdrop": preview.backdrop }}>
      <h1 class="unseen">{preview.words.title}</h1>
      <div class="table">
        <GameParts eventQueue={eventQueue} />
        <div class="tools">
          <RoundButton icon={House} label={words.home} onPress={goHome} />
          <SaveRecord id={id} />
          <RoundButton
            icon={Users}
            label={shelfWords.toTable}
            onPress={rejoin}
            data-calls={nextGameIsOn ? "" : undefined}
          />
        </div>
        <div class="banners">
          {nextGameIsOn && <NextGame onPress={rejoin} />}
          <Result playback={playback} />
        </div>
        <Controls playback={playback} />
      </div>
      <EventLog eventQueue={eventQueue} />
    </main>
  );
}
