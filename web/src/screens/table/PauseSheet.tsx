import { useSignal } from "@preact/signals";
import { House, Play, Settings, Trash2, Users } from "lucide-preact";
import { RoundButton } from "../../kit/controls/RoundButton";
import { goHome } from "../../route";
import { api } from "../../transport/api";
import type { Connection, Opened } from "../../transport/connection";
import { words } from "../../words";
import { DeviceSettings, SoundButtons } from "../shared/DeviceSettings";
import { useOnce } from "../shared/requests";
import { HintChoice, SpeedChoice } from "../shared/Settings";
import { ConfirmDelete, GrownUpsSheet, Sheet } from "../shared/Sheet";
import { SeatsSheet } from "./Seating";

interface Props {
  connection: Connection;
  opened: Opened;
  takesPart: boolean;
  onResume(): void;
}

export function PauseSheet({ connection, opened, takesPart, onResume }: Props) {
  const { room, eventQueue } = opened;
  const { speed } = eventQueue.latest.value;
  const page = useSignal<"menu" | "settings" | "seats" | "delete">("menu");
  const turnTo = (next: typeof page.value) => () => {
    page.value = next;
  };
  const remove = useOnce(() => api.delete(connection.id).then(goHome));
  if (page.value === "delete")
    return <ConfirmDelete isHost={room.value.is_host} onKeep={turnTo("menu")} onDelete={remove} />;
  if (page.value === "seats")
    return <SeatsSheet connection={connection} opened={opened} onClose={turnTo("menu")} />;
  if (page.value === "settings") {
    return (
      <GrownUpsSheet onClose={turnTo("menu")}>
        {takesPart && (
          <SpeedChoice
            speed={speed}
            onChange={(value) => connection.socket.ask({ type: "speed", speed: value })}
          />
        )}
        {room.value.is_host && (
          <HintChoice
            allowed={room.value.hints}
            onChange={(allowed) => connection.socket.ask({ type: "hints", allowed })}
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
