/** What a grown-up needs to know of a Tidebox that lives in the browser. */

import { useSignal } from "@preact/signals";
import { CloudCheck, CloudDownload, CloudOff } from "lucide-preact";
import { useFilePicker } from "../screens/shared/filePicker";
import { saveFile } from "../screens/shared/saveFile";
import { call } from "../transport/api";
import { notify } from "../transport/problem";
import { offline } from "./offline";
import { siteWords } from "./words";

const ICONS = { saving: CloudDownload, ready: CloudCheck, failed: CloudOff };
const isInstalled = matchMedia("(display-mode: standalone)").matches;

export function OfflineStatus() {
  const [state, Icon] = [offline.value, ICONS[offline.value]];
  return (
    <p class="offline" role="status" data-offline-ready={state === "ready" ? "" : undefined}>
      <Icon size={16} aria-hidden="true" />
      {siteWords.offline[state]} {state === "ready" && !isInstalled && siteWords.addToHome}
    </p>
  );
}

async function saveAll(): Promise<void> {
  const day = new Date().toLocaleDateString("sv");
  saveFile(`tidebox-games-${day}.json`, await (await call("GET", "all-games")).text());
}

export function Settings({ onBack }: { onBack(): void }) {
  const back = useSignal<{ games: number; boards: number } | null>(null);
  const bringBack = async (file: File) => {
    back.value = null;
    back.value = await (await call("POST", "all-games", file)).json();
  };
  const [input, pick] = useFilePicker((file) => bringBack(file).catch(notify).then(onBack));
  return (
    <>
      <section>
        <h3>{siteWords.yourGames}</h3>
        <p>{siteWords.onlyHere}</p>
        {!isInstalled && <p>{siteWords.whyHome}</p>}
        <div class="one-of">
          <button type="button" onClick={() => saveAll().catch(notify)}>
            {siteWords.saveAll}
          </button>
          <button type="button" onClick={pick}>
            {siteWords.bringBack}
          </button>
        </div>
        {input}
        <p role="status">
          {back.value && <strong>{siteWords.back(back.value.games)}</strong>}{" "}
          {!!back.value?.boards && siteWords.boardsBack(back.value.boards)}
        </p>
      </section>
      <section>
        <h3>{siteWords.severalDevices}</h3>
        <p>
          {siteWords.needsComputer} <code>python3 run.py --share</code>
        </p>
        {/* A home-screen app has no Back button. */}
        <a class="in-text" href="licences.txt" target="_blank" rel="noopener">
          {siteWords.licences}
        </a>
      </section>
    </>
  );
}
