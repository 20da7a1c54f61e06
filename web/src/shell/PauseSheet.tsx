import { useSignal } from "@preact/signals";
import { House, Play, Settings, Trash2, Volume2, VolumeX } from "lucide-preact";
import type { Update } from "../generated/protocol";
import type { Cover } from "../kit/game";
import { RoundButton } from "../kit/RoundButton";
import { effects } from "../kit/sound";
import { api } from "./api";
import { useOnce } from "./requests";
import { goHome } from "./route";
import { HowToPlay, SpeedChoice } from "./Settings";
import { ConfirmDelete, GrownUpsSheet, Sheet } from "./Sheet";
import type { Visit } from "./visit";
import { words } from "./words";

interface Props {
  visit: Visit;
  cover: Cover;
  speed: Update["speed"];
  onResume(): void;
}

export function PauseSheet({ visit, cover, speed, onResume }: Props) {
  const page = useSignal<"menu" | "settings" | "delete">("menu");
  const turnTo = (next: typeof page.value) => () => {
    page.value = next;
  };
  const remove = useOnce(() => api.delete(visit.id).then(goHome));
  const loud = effects.value === "on";
  if (page.value === "delete") return <ConfirmDelete onKeep={turnTo("menu")} onDelete={remove} />;
  if (page.value === "settings") {
    return (
      <GrownUpsSheet onClose={turnTo("menu")}>
        <SpeedChoice
          speed={speed}
          onChange={(value) => visit.link.ask({ type: "speed", speed: value })}
        />
        <HowToPlay cover={cover} />
      </GrownUpsSheet>
    );
  }
  return (
    <Sheet title={words.paused} onClose={onResume}>
      <div class="row">
        <RoundButton icon={Play} look="main" label={words.resume} onPress={onResume} />
      </div>
      <div class="row">
        <RoundButton icon={House} label={words.leave} onPress={goHome} />
        <RoundButton
          icon={loud ? Volume2 : VolumeX}
          label={words.sound}
          on={loud}
          onPress={() => {
            effects.value = loud ? "off" : "on";
          }}
        />
        <RoundButton icon={Settings} label={words.grownUps} onPress={turnTo("settings")} />
        <RoundButton icon={Trash2} label={words.delete} onPress={turnTo("delete")} />
      </div>
    </Sheet>
  );
}
