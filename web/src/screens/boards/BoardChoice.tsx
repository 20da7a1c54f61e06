/** Choosing a board and, for a grown-up, looking after the family's own. */

import { useSignal } from "@preact/signals";
import { Copy, Download, FolderOpen, Pencil, PencilRuler, Trash2, Type } from "lucide-preact";
import type { BoardCard } from "../../generated/protocol";
import { language } from "../../kit/language";
import { goToSetUp, goToWorkshop } from "../../route";
import { api } from "../../transport/api";
import { Problem } from "../../transport/problem";
import { words } from "../../words";
import { useFilePicker } from "../shared/filePicker";
import { saveFile } from "../shared/saveFile";
import { BoardPictures, nameOf } from "./BoardPictures";
import { DeleteSheet, NameSheet } from "./BoardSheets";
import { boardText, cardInUse, chooseBoard, deleteBoard, keepBoard, nextName } from "./kept";
import { boardWords } from "./words";

interface Props {
  game: string;
  /** What the board in use could not take of the players and rules. */
  lost: string[];
  /** Given for a grown-up, who may go on to the workshop. */
  onLeave?(): void;
}

export function BoardChoice({ game, lost, onLeave }: Props) {
  // One that does not open cannot be in use, but can still be mended, downloaded or deleted.
  const broken = useSignal<BoardCard | null>(null);
  const problem = useSignal<Problem | null>(null);
  const asking = useSignal<"rename" | "copy" | "delete" | null>(null);
  const version = useSignal(0);
  const inUse = cardInUse(game);
  const board = broken.value ?? inUse;

  const attempt = async (work: () => unknown) => {
    asking.value = problem.value = null;
    try {
      await work();
    } catch (cause) {
      problem.value = Problem.from(cause);
    }
  };
  const change = (work: () => Promise<unknown>) =>
    attempt(async () => {
      await work();
      broken.value = null;
      version.value++;
    });
  const choose = (card: BoardCard) =>
    attempt(async () => {
      broken.value = null;
      await chooseBoard(game, card.id).catch((cause) => {
        broken.value = card;
        throw cause;
      });
    });
  const [input, pick] = useFilePicker((file) =>
    change(async () => {
      const offered = await api.checkBoard(file);
      await keepBoard(offered.board ?? "");
      goToSetUp(offered.name);
    }),
  );
  const text = () => boardText(game, board.id);
  const download = async () => saveFile(`${fileName(nameOf(board))}.toml`, await text());
  const ask = (question: typeof asking.value) => () => {
    asking.value = question;
  };
  const toWorkshop = (id?: string) => () => {
    onLeave?.();
    goToWorkshop(game, id);
  };
  const deeds = [
    { Icon: Pencil, word: boardWords.edit, act: toWorkshop(board.id) },
    board.is_own && { Icon: Type, word: boardWords.rename, act: ask("rename") },
    { Icon: Copy, word: boardWords.copy, act: ask("copy") },
    { Icon: Download, word: boardWords.download, act: () => attempt(download) },
    board.is_own && { Icon: Trash2, word: boardWords.delete, act: ask("delete") },
  ].filter((deed) => deed !== false);

  return (
    <section class="board-choice">
      {onLeave && <h3>{boardWords.title}</h3>}
      {onLeave && (
        <fieldset class="one-of">
          <legend>{boardWords.yours}</legend>
          <button type="button" data-workshop="" onClick={toWorkshop()}>
            <PencilRuler size={18} aria-hidden="true" />
            {boardWords.workshop}
          </button>
          <button type="button" onClick={pick}>
            <FolderOpen size={18} aria-hidden="true" />
            {boardWords.open}
          </button>
        </fieldset>
      )}
      <BoardPictures game={game} inUse={inUse.id} version={version.value} onPick={choose} />
      <p role="status">{lost.join(" ")}</p>
      {onLeave && (
        <>
          <fieldset class="one-of">
            <legend>
              <bdi>{nameOf(board)}</bdi>
            </legend>
            {deeds.map(({ Icon, word, act }) => (
              <button key={word} type="button" onClick={act}>
                <Icon size={18} aria-hidden="true" />
                {word}
              </button>
            ))}
          </fieldset>
          {input}
        </>
      )}
      {problem.value && <Fault problem={problem.value} />}
      {asking.value === "rename" && (
        <NameSheet
          title={boardWords.newName}
          name={board.name}
          onDone={(name) => change(async () => keepBoard(await text(), board.id, name))}
          onClose={ask(null)}
        />
      )}
      {asking.value === "copy" && (
        <NameSheet
          title={boardWords.nameOfCopy}
          name={nextName(nameOf(board))}
          onDone={(name) => change(async () => keepBoard(await text(), undefined, name))}
          onClose={ask(null)}
        />
      )}
      {asking.value === "delete" && (
        <DeleteSheet
          name={board.name}
          onDelete={() => change(() => deleteBoard(game, board.id))}
          onClose={ask(null)}
        />
      )}
    </section>
  );
}

const fileName = (name: string) =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "board";

function Fault({ problem }: { problem: Problem }) {
  return (
    <div class="fault" role="alert" ref={(shown) => shown?.scrollIntoView({ block: "nearest" })}>
      <strong>{problem.sentence}</strong>
      {problem.details && (
        <details open={language.value === "en"}>
          <summary>{words.inEnglish}</summary>
          <span lang="en">{problem.details}</span>
        </details>
      )}
    </div>
  );
}
