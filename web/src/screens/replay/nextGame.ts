import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../transport/api";
import { followGroup } from "../../transport/group";

const ASK_AGAIN_MS = 1500;

/**
 * Whether the group is playing a later game. One that begins during the replay takes this page
 * along. One that had begun before does so only if the replay was opened `atTheTable`.
 */
export function useNextGame(id: string, atTheTable: boolean): boolean {
  const isOn = useSignal(false);
  useEffect(() => {
    let known = atTheTable ? id : undefined;
    let timer: number | undefined;
    let isOpen = true;
    const look = async () => {
      const present = await api.present(id);
      if (!present || !isOpen) return;
      const isNew = present.id !== (known ?? present.id);
      known = present.id;
      isOn.value = !present.is_over;
      if (isNew && (atTheTable || isOn.value)) await followGroup(id);
    };
    const keepLooking = async () => {
      // A replay goes on through an outage, and the next look makes up for this one.
      await look().catch(() => undefined);
      if (isOpen) timer = setTimeout(keepLooking, ASK_AGAIN_MS);
    };
    void keepLooking();
    return () => {
      isOpen = false;
      clearTimeout(timer);
    };
  }, []);
  return isOn.value;
}
