import { useSignal } from "@preact/signals";
import { FolderOpen, Keyboard, KeyRound, LibraryBig, Settings } from "lucide-preact";
import { site } from "#site";
import { PREVIEWS } from "../../games/registry";
import type { OpenedRecord } from "../../generated/protocol";
import { Crab } from "../../guide/Crab";
import { speak } from "../../kit/audio/voice";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import { goToJoin, goToOwnerKey, goToSetUp, goToShelf } from "../../route";
import { api } from "../../transport/api";
import { notify, Problem } from "../../transport/problem";
import { words } from "../../words";
import { shelfWords } from "../../words/shelf";
import { DeviceSettings } from "../shared/DeviceSettings";
import { useFilePicker } from "../shared/filePicker";
import { DeadEnd } from "../shared/Notice";
import { Seaside } from "../shared/Seaside";
import { GrownUpsSheet } from "../shared/Sheet";
import { Picture } from "./Picture";
import { open, SavedGames, useShelf } from "./SavedGames";

const MOST_RECENT = 8;

function OpenRecord({ onShelved }: { onShelved(): void }) {
  const show = (opened: OpenedRecord | null) => {
    if (!opened) return onShelved();
    const [name] = opened.twice;
    if (name) notify(new Problem("record-twice", undefined, { name }));
    open(opened);
  };
  const [input, pick] = useFilePicker((file) => api.openRecord(file).then(show, notify));
  return (
    <>
      <RoundButton icon={FolderOpen} label={words.openRecord} onPress={pick} />
      {input}
    </>
  );
}

export function HomeScreen() {
  const [{ value: shelf }, refresh] = useShelf(0, MOST_RECENT);
  const settingsOpen = useSignal(false);
  const showSettings = (shown: boolean) => () => {
    settingsOpen.value = shown;
  };
  if (shelf instanceof Problem) return <DeadEnd problem={shelf} />;
  return (
    <main class="home">
      <Seaside />
      <header>
        <span class="row">
          <OpenRecord onShelved={refresh} />
          {!site && (
            <button type="button" class="to-join" {...press(goToJoin)}>
              <Keyboard aria-hidden="true" strokeWidth={2.4} />
              {words.join}
              <span class="code" aria-hidden="true">
                <span>ABC</span>
                <span>123</span>
              </span>
            </button>
          )}
        </span>
        <h1>
          <Vignette>
            <g class="bob">
              <Crab />
            </g>
          </Vignette>
          {words.name}
        </h1>
        <RoundButton icon={Settings} label={words.grownUps} onPress={showSettings(true)} />
      </header>
      <ul class="games" aria-label={words.newGame}>
        {Object.entries(PREVIEWS).map(([name, preview]) => (
          <li key={name}>
            <button
              type="button"
              class="game-card"
              data-game={name}
              {...press(() => {
                speak(preview.words.title, "lesson");
                goToSetUp(name);
              })}
            >
              <Picture preview={preview} />
              <strong>{preview.words.title}</strong>
              <small>{preview.words.tagline}</small>
            </button>
          </li>
        ))}
      </ul>
      {site && !shelf && <site.ShelfLoading />}
      {shelf && shelf.length > 0 && (
        <div class="recent">
          <SavedGames cards={shelf.cards} onChange={refresh} />
          <button
            type="button"
            class="to-shelf"
            aria-label={shelfWords.open(shelf.length)}
            title={shelfWords.title}
            {...press(goToShelf)}
          >
            <LibraryBig size={32} strokeWidth={2.4} aria-hidden="true" />
            {shelf.length}
          </button>
        </div>
      )}
      {!site && shelf?.length === 0 && !shelf.is_owner && (
        <button type="button" class="missing" {...press(goToOwnerKey)}>
          <KeyRound size={20} aria-hidden="true" />
          {shelfWords.missing}
        </button>
      )}
      <footer>
        {site && <site.OfflineStatus />}
        {words.unofficial}
      </footer>
      {settingsOpen.value && (
        <GrownUpsSheet onClose={showSettings(false)}>
          <DeviceSettings />
          {site && <site.Settings onBack={refresh} />}
        </GrownUpsSheet>
      )}
    </main>
  );
}
