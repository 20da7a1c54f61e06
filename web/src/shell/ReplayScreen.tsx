import { House, Pause, Play, StepBack, StepForward } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { RoundButton } from "../kit/RoundButton";
import { Problem } from "./api";
import { DownloadLink } from "./DownloadLink";
import { Lines } from "./Lines";
import { DeadEnd } from "./Notice";
import { Reel } from "./reel";
import { useFetched } from "./requests";
import { goHome } from "./route";
import { useTitle } from "./title";
import { words } from "./words";

function Controls({ reel }: { reel: Reel }) {
  const position = reel.position.value;
  const playing = reel.playing.value;
  const { replay } = words;
  useEffect(() => () => reel.play(false), [reel]);
  return (
    <div class="reel">
      <RoundButton
        icon={StepBack}
        label={replay.back}
        idle={position === 0}
        onPress={() => reel.goTo(position - 1)}
      />
      <RoundButton
        icon={playing ? Pause : Play}
        label={playing ? replay.stop : replay.play}
        onPress={() => reel.play(!playing)}
      />
      <RoundButton
        icon={StepForward}
        label={replay.on}
        idle={position === reel.last}
        onPress={() => reel.goTo(position + 1)}
      />
      <input
        type="range"
        aria-label={replay.position}
        max={reel.last}
        defaultValue={0}
        ref={(slider) => {
          if (slider) slider.valueAsNumber = position;
        }}
        onChange={({ currentTarget }) => reel.goTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function ReplayScreen({ id }: { id: string }) {
  const reel = useFetched(() => Reel.load(id)).value;
  useTitle(words.watchAgain);
  if (reel instanceof Problem) return <DeadEnd problem={reel} />;
  if (!reel) return null;
  const { cover, telling } = reel;
  return (
    <main class="replay" style={{ "--backdrop": cover.backdrop }}>
      <h1 class="unseen">{cover.words.title}</h1>
      <div class="table">
        <telling.show.Screen />
        <span class="tool pause">
          <RoundButton icon={House} label={words.home} onPress={goHome} />
        </span>
        <span class="tool repeat">
          <DownloadLink id={id} />
        </span>
      </div>
      <Controls reel={reel} />
      <Lines telling={telling} />
    </main>
  );
}
