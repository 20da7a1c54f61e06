import { Download } from "lucide-preact";
import { RoundButton } from "../../kit/controls/RoundButton";
import { api } from "../../transport/api";
import { notify } from "../../transport/problem";
import { words } from "../../words";
import { saveFile } from "./saveFile";

async function save(id: string): Promise<void> {
  const record = await api.record(id);
  saveFile(`${JSON.parse(record).game}.json`, record);
}

export function SaveRecord({ id }: { id: string }) {
  return (
    <RoundButton icon={Download} label={words.download} onPress={() => save(id).catch(notify)} />
  );
}
