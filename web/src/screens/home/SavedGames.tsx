/** Saved games as cards, each of which opens its game and can be deleted. */

import { type Signal, useSignal } from "@preact/signals";
import { CircleAlert, DoorOpen, Film, Play, Trash2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { PREVIEWS } from "../../games/registry";
import type { Shelf, TableCard, Way } from "../../generated/protocol";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import { language } from "../../kit/language";
import { goToReplay, goToTable } from "../../route";
import { api } from "../../transport/api";
import { notify, Problem } from "../../transport/problem";
import { words } from "../../words";
import { shelfWords } from "../../words/shelf";
import { ConfirmDelete } from "../shared/Sheet";
import { Crowned, whoWon } from "../shared/Winners";
import { Picture } from "./Picture";

export const open = ({ id, is_over }: Way): void => (is_over ? goToReplay(id) : goToTable(id));

/** A part of the shelf, and the way to fetch it again. A page that is looked at again does so too. */
export function useShelf(
  start: number,
  most: number,
): [Signal<Shelf | Problem | undefined>, () => void] {
  const shelf = useSignal<Shelf | Problem>();
  const changes = useSignal(0);
  const refresh = () => {
    if (!document.hidden) changes.value++;
  };
  useEffect(() => {
    let isWanted = true;
    void api
      .shelf(start, most)
      .catch(Problem.from)
      .then((answer) => {
        if (isWanted) shelf.value = answer;
      });
    document.addEventListener("visibilitychange", refresh);
    return () => {
      isWanted = false;
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [start, changes.value]);
  return [shelf, refresh];
}

function Saved({ card, onDelete }: { card: TableCard; onDelete(): void }) {
  const { seats, winners, is_over, is_host } = card;
  const preview = seats.length > 0 ? PREVIEWS[card.game] : undefined;
  const title = preview?.words.title ?? shelfWords.damaged;
  const when = card.played_at
    ? new Date(card.played_at * 1000).toLocaleString(language.value, {
        dateStyle: "medium",
        timeStyle: "short",
      })
    : "–";
  return (
    <li class="saved">
      <button type="button" {...press(() => open(card))}>
        <span class="unseen">
          {(is_over ? words.watchAgainWhich : words.carryOnWith)(title, when)}.
        </span>
        {preview ? (
          <>
            <Picture preview={preview} />
            <Crowned preview={preview} seats={seats} winners={winners} />
            <strong>{is_over ? whoWon(seats, winners) : shelfWords.unfinished}</strong>
            {is_over ? <Film aria-hidden="true" /> : <Play aria-hidden="true" />}
          </>
        ) : (
          <>
            <CircleAlert class="picture" aria-hidden="true" />
            <strong aria-hidden="true">{title}</strong>
          </>
        )}
        <small aria-hidden="true">{when}</small>
      </button>
      <RoundButton
        icon={is_host ? Trash2 : DoorOpen}
        label={(is_host ? words.deleteWhich : shelfWords.leaveWhich)(title, when)}
        onPress={onDelete}
      />
    </li>
  );
}

interface Props {
  cards: TableCard[];
  onChange(): void;
}

export function SavedGames({ cards, onChange }: Props) {
  const doomed = useSignal<TableCard | null>(null);
  const doom = (card: TableCard | null) => () => {
    doomed.value = card;
  };
  const card = doomed.value;
  const remove = (id: string) => () => {
    doomed.value = null;
    void api.delete(id).catch(notify).then(onChange);
  };
  return (
    <>
      <ul class="saved-games" aria-label={shelfWords.title}>
        {cards.map((one) => (
          <Saved key={one.id} card={one} onDelete={doom(one)} />
        ))}
      </ul>
      {card && (
        <ConfirmDelete
          isHost={card.is_host}
          isOver={card.is_over}
          onKeep={doom(null)}
          onDelete={remove(card.id)}
        />
      )}
    </>
  );
}
