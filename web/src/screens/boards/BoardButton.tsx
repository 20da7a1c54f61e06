import { press } from "../../kit/input/press";
import { nameOf, Picture } from "./BoardPictures";
import { cardInUse } from "./kept";
import { boardWords } from "./words";

/** The board in use, in small. */
export function BoardButton({ game, onPress }: { game: string; onPress(): void }) {
  const card = cardInUse(game);
  const label = boardWords.choose(nameOf(card));
  return (
    <button
      type="button"
      class="board-in-use mat"
      aria-label={label}
      title={label}
      {...press(onPress)}
    >
      <Picture key={card.id} {...card} />
    </button>
  );
}
