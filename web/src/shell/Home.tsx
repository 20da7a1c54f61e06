import { useSignal } from "@preact/signals";
import { Film, FolderOpen, Play, Settings, Trash2, UserPlus } from "lucide-preact";
import { COVERS } from "../games/registry";
import type { TableCard, Way } from "../generated/protocol";
import { Vignette } from "../kit/Dock";
import type { Cover } from "../kit/game";
import { language } from "../kit/language";
import { press } from "../kit/press";
import { RoundButton } from "../kit/RoundButton";
import { speak } from "../kit/voice";
import { api, Problem } from "./api";
import { DeviceSettings } from "./DeviceSettings";
import { useFilePicker } from "./files";
import { Crab } from "./guide/Crab";
import { DeadEnd, notify } from "./Notice";
import { useFetched } from "./requests";
import { goToJoin, goToReplay, goToSetUp, goToTable } from "./route";
import { Seaside } from "./Seaside";
import { ConfirmDelete, GrownUpsSheet } from "./Sheet";
import { words } from "./words";

function Picture({ cover }: { cover: Cover }) {
  return (
    <svg
      class="picture"
      viewBox="0 0 400 300"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <cover.Picture />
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
  const cover = COVERS[card.game];
  if (!cover) return null;
  const when = new Date(card.played_at * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="saved">
      <button type="button" {...press(() => open(card))}>
        <span class="unseen">
          {(card.is_over ? words.watchAgainWhich : words.carryOnWith)(cover.words.title, when)}
        </span>
        <Picture cover={cover} />
        <span class="who">
          {card.seats.map((seat) => (
            <Vignette key={seat.colour}>
              <cover.Character look={seat.look} paint={seat.paint} />
            </Vignette>
          ))}
        </span>
        <small aria-hidden="true">{when}</small>
        {card.is_over ? <Film aria-hidden="true" /> : <Play aria-hidden="true" />}
      </button>
      <RoundButton
        icon={Trash2}
        label={words.deleteWhich(cover.words.title, when)}
        onPress={onDelete}
      />
    </li>
  );
}

export function Home() {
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
        {Object.entries(COVERS).map(([name, cover]) => (
          <li key={name}>
            <button
              type="button"
              class="game-card"
              data-game={name}
              {...press(() => {
                speak(cover.words.title, "lesson");
                goToSetUp(name);
              })}
            >
              <Picture cover={cover} />
              <strong>{cover.words.title}</strong>
              <small>{cover.words.tagline}</small>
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
