/** Playing on a board file of one's own. */

import { signal, useSignal } from "@preact/signals";
import { site } from "#site";
import type { GameOnOffer } from "../../generated/protocol";
import { language } from "../../kit/language";
import { goToSetUp } from "../../route";
import { api } from "../../transport/api";
import { Problem } from "../../transport/problem";
import { words } from "../../words";
import { useFilePicker } from "../shared/filePicker";

/** By game, for as long as the page is open. A table keeps its own copy. */
export const ownBoards = signal<Record<string, { file: string; game: GameOnOffer } | undefined>>(
  {},
);

export function OwnBoard({ game, command }: { game: string; command: string }) {
  const problem = useSignal<Problem | null>(null);
  const own = ownBoards.value[game];
  const [input, pick] = useFilePicker(async (file) => {
    try {
      const offered = await api.checkBoard(file);
      problem.value = null;
      ownBoards.value = { ...ownBoards.value, [offered.name]: { file: file.name, game: offered } };
      goToSetUp(offered.name);
    } catch (cause) {
      problem.value = Problem.from(cause);
    }
  });
  const dropOwn = () => {
    ownBoards.value = { ...ownBoards.value, [game]: undefined };
    problem.value = null;
  };
  return (
    <section>
      <h3>{words.board.title}</h3>
      {!site && (
        <p>
          {words.board.how} <code>{command}</code>
        </p>
      )}
      <div class="one-of">
        {site && <site.BoardToEdit game={game} />}
        <button type="button" onClick={pick}>
          {words.board.open}
        </button>
        {own && (
          <button type="button" onClick={dropOwn}>
            {words.board.builtIn}
          </button>
        )}
      </div>
      {input}
      <p role="status">{own && <strong>{words.board.inUse(own.file)}</strong>}</p>
      {problem.value && (
        <div
          class="fault"
          role="alert"
          ref={(shown) => shown?.scrollIntoView({ block: "nearest" })}
        >
          <strong>{problem.value.sentence}</strong>
          {problem.value.details && (
            <details open={language.value === "en"}>
              <summary>{words.inEnglish}</summary>
              <span lang="en">{problem.value.details}</span>
            </details>
          )}
        </div>
      )}
    </section>
  );
}
