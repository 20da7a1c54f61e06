/** The boards of a game, ours and then the family's, as pictures to pick from. */

import { useSignal } from "@preact/signals";
import { Check, CircleAlert, LoaderCircle, Route } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { PREVIEWS } from "../../games/registry";
import type { BoardCard, Thumbnail } from "../../generated/protocol";
import { lookUp } from "../../kit/language";
import { Problem } from "../../transport/problem";
import { words } from "../../words";
import { useFetched } from "../shared/requests";
import { BoardPicture } from "./BoardPicture";
import { boardCards, openBoard } from "./kept";

/** Ours are named in each language. */
export const nameOf = ({ game, id, name }: BoardCard): string =>
  lookUp(PREVIEWS[game]?.words.boards ?? {}, id) ?? name;

/** One picture is fetched at a time, so that a choice never waits behind them all. */
let lastPicture: Promise<unknown> = Promise.resolve();

export function Picture({ game, id }: BoardCard) {
  const picture = useSignal<Thumbnail | "failed" | null>(null);
  useEffect(() => {
    let isWanted = true;
    lastPicture = lastPicture.then(async () => {
      if (!isWanted) return;
      picture.value = (await openBoard(game, id).catch(() => null))?.picture ?? "failed";
    });
    return () => {
      isWanted = false;
    };
  }, []);
  if (picture.value === "failed") return <CircleAlert aria-hidden="true" />;
  return picture.value ? <BoardPicture picture={picture.value} /> : <Route aria-hidden="true" />;
}

interface Props {
  game: string;
  /** The id of the one to tick. */
  inUse?: string;
  /** The list is fetched again when this changes. */
  version?: number;
  onPick(board: BoardCard): void;
}

export function BoardPictures({ game, inUse, version, onPick }: Props) {
  const cards = useFetched(() => boardCards(game), [game, version]).value;
  if (cards instanceof Problem) return <p class="fault">{cards.sentence}</p>;
  return (
    <div class="board-pictures">
      {!cards && <LoaderCircle class="spin" size={40} role="img" aria-label={words.loading} />}
      {cards?.map((card) => (
        <button
          key={card.id}
          type="button"
          aria-pressed={inUse ? card.id === inUse : undefined}
          data-board-id={card.id}
          onClick={() => onPick(card)}
        >
          <span class="mat">
            <Picture {...card} />
          </span>
          <bdi>{nameOf(card)}</bdi>
          {card.id === inUse && <Check aria-hidden="true" strokeWidth={3.4} />}
        </button>
      ))}
    </div>
  );
}
