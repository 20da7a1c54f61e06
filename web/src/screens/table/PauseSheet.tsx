import { DoorOpen, Eye, House, Play, Settings, Trash2, Users } from "lucide-preact";
import { site } from "#site";
import { RoundButton } from "../../kit/controls/RoundButton";
import { goHome } from "../../route";
import { api } from "../../transport/api";
import { words } from "../../words";
import { shelfWords } from "../../words/shelf";
import { DeviceSettings, SoundButtons } from "../shared/DeviceSettings";
import { useOnce } from "../shared/requests";
import { HintChoice, SpeedChoice } from "../shared/Settings";
import { ConfirmDelete, GrownUpsSheet, Sheet } from "../shared/Sheet";
import { Doorbell } from "./Doorbell";
import { SeatsSheet } from "./SeatsSheet";
import type { AtTable } from "./seats";

export type MenuPage = "menu" | "settings" | "seats" | "missing" | "delete";

interface Props extends AtTable {
  page: MenuPage;
  /** A page that is turned to stays open, whoever plays on. Null lets go of it. */
  onTurn(page: MenuPage | null): void;
  onResume(): void;
}

export function PauseSheet({ page, onTurn, onResume, ...at }: Props) {
  const { connection, opened } = at;
  const { room, eventQueue } = opened;
  const { speed, paused } = eventQueue.latest.value;
  const { is_host, takes_part: takesPart } = room.value;
  const turnTo = (next: MenuPage | null) => () => onTurn(next);
  const remove = useOnce(() => api.delete(connection.id).then(goHome));
  if (page === "delete")
    return <ConfirmDelete isHost={is_host} onKeep={turnTo(null)} onDelete={remove} />;
  if (page === "seats" || page === "missing")
    return <SeatsSheet {...at} atMissing={page === "missing"} onClose={turnTo(null)} />;
  if (page === "settings") {
    return (
      <GrownUpsSheet onClose={turnTo(null)}>
        {takesPart && (
          <SpeedChoice
            speed={speed}
            onChange={(value) => connection.socket.ask({ type: "speed", speed: value })}
          />
        )}
        {is_host && (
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
    <Sheet
      title={takesPart && (paused || eventQueue.pausing.value) ? words.paused : words.menu}
      onClose={onResume}
    >
      <div class="row">
        <RoundButton
          icon={takesPart ? Play : Eye}
          look="main"
          label={takesPart ? words.resume : words.close}
          onPress={onResume}
        />
      </div>
      <div class="row" onPointerDown={turnTo("menu")}>
        <SoundButtons />
      </div>
      <div class="row">
        <RoundButton icon={House} label={words.leave} onPress={goHome} />
        {!site && <RoundButton icon={Users} label={words.seats} onPress={turnTo("seats")} />}
        <RoundButton icon={Settings} label={words.grownUps} onPress={turnTo("settings")} />
        <RoundButton
          icon={is_host ? Trash2 : DoorOpen}
          label={is_host ? words.delete : shelfWords.leave}
          onPress={turnTo("delete")}
        />
      </div>
      <Doorbell {...at} onOpen={turnTo("menu")} onHost={turnTo("missing")} />
    </Sheet>
  );
}
