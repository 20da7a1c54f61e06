import { useSignal } from "@preact/signals";
import { House, Play, Settings, Trash2, Users } from "lucide-preact";
import { RoundButton } from "../kit/RoundButton";
import { api } from "./api";
import { DeviceSettings, SoundButtons } from "./DeviceSettings";
import { useOnce } from "./requests";
import { goHome } from "./route";
import { SeatsSheet } from "./Seating";
import { HintChoice, SpeedChoice } from "./Settings";
import { ConfirmDelete, GrownUpsSheet, Sheet } from "./Sheet";
import type { Opened, Visit } from "./visit";
import { words } from "./words";

interface Props {
  visit: Visit;
  opened: Opened;
  takesPart: boolean;
  onResume(): void;
}

export function PauseSheet({ visit, opened, takesPart, onResume }: Props) {
  const { room, telling } = opened;
  const { speed } = telling.latest.value;
  const page = useSignal<"menu" | "settings" | "seats" | "delete">("menu");
  const turnTo = (next: typeof page.value) => () => {
    page.value = next;
  };
  const remove = useOnce(() => api.delete(visit.id).then(goHome));
  if (page.value === "delete") return <ConfirmDelete onKeep={turnTo("menu")} onDelete={remove} />;
  if (page.value === "seats")
    return <SeatsSheet visit={visit} opened={opened} onClose={turnTo("menu")} />;
  if (page.value === "settings") {
    return (
      <GrownUpsSheet onClose={turnTo("menu")}>
        {takesPart && (
          <SpeedChoice
            speed={speed}
            onChange={(value) => visit.link.ask({ type: "speed", speed: value })}
          />
        )}
        {room.value.is_host && (
          <HintChoice
            allowed={room.value.hints}
            onChange={(allowed) => visit.link.ask({ type: "hints", allowed })}
          />
        )}
        <DeviceSettings />
      </GrownUpsSheet>
    );
  }
  return (
    <Sheet title={takesPart ? words.paused : words.menu} onClose={onResume}>
      <div class="row">
        <RoundButton icon={Play} look="main" label={words.resume} onPress={onResume} />
      </div>
      <div class="row">
        <SoundButtons />
      </div>
      <div class="row">
        <RoundButton icon={House} label={words.leave} onPress={goHome} />
        <RoundButton icon={Users} label={words.seats} onPress={turnTo("seats")} />
        <RoundButton icon={Settings} label={words.grownUps} onPress={turnTo("settings")} />
        <RoundButton icon={Trash2} label={words.delete} onPress={turnTo("delete")} />
      </div>
    </Sheet>
  );
}
