import { useSignal } from "@preact/signals";
import { Film, FolderOpen, Play, Settings, Trash2, UserPlus } from "lucide-preact";
import { PREVIEWS } from "../../games/registry";
import type { TableCard, Way } from "../../generated/protocol";
import { Crab } from "../../guide/Crab";
import { speak } from "../../kit/audio/voice";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import type { Preview } from "../../kit/game";
import { press } from "../../kit/input/press";
import { language } from "../../kit/language";
import { goToJoin, goToReplay, goToSetUp, goToTable } from "../../route";
import { api } from "../../transport/api";
import { notify, Problem } from "../../transport/problem";
import { words } from "../../words";
import { DeviceSettings } from "../shared/DeviceSettings";
import { useFilePicker } from "../shared/filePicker";
import { DeadEnd } from "../shared/Notice";
import { useFetched } from "../shared/requests";
import { Seaside } from "../shared/Seaside";
import { ConfirmDelete, GrownUpsSheet } from "../shared/Sheet";

function Picture({ preview }: { preview: Preview }) {
  return (
    <svg
      class="picture"
      viewBox="0 0 400 300"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <preview.Picture />
    </svg>
  );
}

const open = ({ id, is_over }: Way) => (is_over ? goToReplay(id) : goToTable(id));

function OpenRecord() {
  const [input, pick] = useFilePicker((file) => api.openRecord(file).then(open, notify));
  return (
    <>
      <RoundButton icon={FolderOpen} label={words.openRecord} onPress={pick} />
      {input}
    </>
  );
}

function Saved({ card, onDelete }: { card: TableCard; onDelete(): void }) {
  const preview = PREVIEWS[card.game];
  if (!preview) return null;
  const when = new Date(card.played_at * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="saved">
      <button type="button" {...press(() => open(card))}>
        <span class="unseen">
          {(card.is_over ? words.watchAgainWhich : words.carryOnWith)(preview.words.title, when)}
        </span>
        <Picture preview={preview} />
        <span class="who">
          {card.seats.map((seat) => (
            <Vignette key={seat.colour}>
              <preview.Character look={seat.look} paint={seat.paint} />
            </Vignette>
          ))}
        </span>
        <small aria-hidden="true">{when}</small>
        {card.is_over ? <Film aria-hidden="true" /> : <Play aria-hidden="true" />}
      </button>
      <RoundButton
        icon={Trash2}
        label={words.deleteWhich(preview.words.title, when)}
        onPress={onDelete}
      />
    </li>
  );
}

export function HomeScreen() {
  const tables = useFetched(api.tables);
  const doomed = useSignal<string | null>(null);
  const settingsOpen = useSignal(false);
  const showSettings = (shown: boolean) => () => {
    settingsOpen.value = shown;
  };
  if (tables.value instanceof Problem) return <DeadEnd problem={tables.value} />;
  const saved = tables.value ?? [];
  const remove = async (id: string) => {
    doomed.value = null;
    await api.delete(id);
    tables.value = await api.tables();
  };
  const id = doomed.value;
  return (
    <main class="home">
      <Seaside />
      <header>
        <span class="row">
          <OpenRecord />
          <RoundButton icon={UserPlus} label={words.join} onPress={goToJoin} />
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
      {saved.length > 0 && (
        <ul class="saved-games" aria-label={words.carryOn}>
          {saved.map((card) => (
            <Saved
              key={card.id}
              card={card}
              onDelete={() => {
                doomed.value = card.id;
              }}
            />
          ))}
        </ul>
      )}
      <footer>{words.unofficial}</footer>
      {settingsOpen.value && (
        <GrownUpsSheet onClose={showSettings(false)}>
          <DeviceSettings />
        </GrownUpsSheet>
      )}
      {id && (
        <ConfirmDelete
          onKeep={() => {
            doomed.value = null;
          }}
          onDelete={() => remove(id).catch(notify)}
        />
      )}
    </main>
  );
}
