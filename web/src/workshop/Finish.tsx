/** The last step: a name, a trial by bots, and off to play. */

import { useSignal } from "@preact/signals";
import { Bot, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { goOnToSetUp } from "../route";
import { keepBoard } from "../screens/boards/kept";
import { useFetched, useOnce } from "../screens/shared/requests";
import { api } from "../transport/api";
import { Problem } from "../transport/problem";
import { drafts } from "./api";
import type { Description } from "./description";
import type { Draft } from "./draft";
import { type Mapping, put, textOf } from "./mapping";
import { TryIt } from "./trial/TryIt";
import { trialWords } from "./trial/words";
import type { Check } from "./useCheck";
import { words } from "./words";

/** The checked board, if it can be played under some name. Renaming it changes nothing here. */
export function playable({ of, problems }: Check): Mapping | null {
  const isSound = problems.every(({ key, is_error }) => !is_error || key[0] === "name");
  return of && isSound ? { ...of, name: "-" } : null;
}

function Trial({ game, board }: { game: string; board: Mapping }) {
  const text = useSignal("");
  const start = useOnce(async () => {
    text.value = await drafts.write(board);
  });
  if (text.value) return <TryIt game={game} board={text.value} />;
  return (
    <div class="ways">
      <button type="button" data-try="" onClick={start}>
        <Bot aria-hidden="true" />
        {trialWords.title}
      </button>
    </div>
  );
}

interface Props {
  draft: Draft;
  check: Check;
  onKept(): void;
  /** The list of problems. */
  children: ComponentChildren;
}

export function Finish({ draft, check, onKept, children }: Props) {
  const board = playable(check);
  const save = useOnce(async () => {
    await keepBoard(await drafts.write(draft.board.value), draft.id);
    goOnToSetUp(draft.game);
    onKept();
  });
  return (
    <div class="finish reading">
      <label>
        {words.name}
        <input
          value={textOf(draft.board.value.name)}
          onInput={({ currentTarget }) =>
            draft.change(put(draft.board.value, ["name"], currentTarget.value), null, "name")
          }
        />
      </label>
      {check.is_playable && (
        <div class="ways">
          <button type="button" class="onward" data-keep="" onClick={save}>
            <Play aria-hidden="true" />
            {words.saveAndPlay}
          </button>
        </div>
      )}
      {board && <Trial key={JSON.stringify(board)} game={draft.game} board={board} />}
      {(check.trouble || check.problems.length > 0) && children}
    </div>
  );
}

interface SceneProps {
  game: string;
  board: Mapping;
  Scene: NonNullable<Description["Scene"]>;
}

/** The board with its scenery, which covers the drawing once it has come. */
export function FinishedBoard({ game, board, Scene }: SceneProps) {
  const scenery = useFetched(async () =>
    api.scenery({ game, seats: [], speed: "normal", board: await drafts.write(board) }),
  ).value;
  if (!scenery || scenery instanceof Problem) return null;
  return (
    <div class="finished">
      <Scene scenery={scenery} />
    </div>
  );
}
