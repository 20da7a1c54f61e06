/** The board workshop of one game: the choice of a start, and then the editor. */

import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { PREVIEWS } from "../games/registry";
import type { ReadDraft } from "../generated/protocol";
import { hideBoard } from "../route";
import { boardText, cardInUse, freeName, isOwn, USUAL } from "../screens/boards/kept";
import { useFilePicker } from "../screens/shared/filePicker";
import { Opening } from "../screens/shared/Notice";
import { GrownUpsSheet, Sheet } from "../screens/shared/Sheet";
import { useTitle } from "../screens/shared/title";
import { notify } from "../transport/problem";
import { drafts } from "./api";
import type { Description } from "./description";
import { Draft, type Step } from "./draft";
import { Editor } from "./Editor";
import { usePhoto } from "./photo/usePhoto";
import { sentenceOf } from "./problems";
import { Start } from "./Start";
import { words } from "./words";
import "./styles/workshop.css";

export interface Props {
  name: string;
  game: Description;
  /** The id of a board to start from, if any. */
  board: string;
}

export function Workshop({ name, game, board }: Props) {
  const draft = useMemo(() => new Draft(name), [name]);
  const view = useSignal(board ? "waiting" : draft.exists.value ? "editor" : "start");
  // A new start that waits for leave to replace the half-made board.
  const asking = useSignal<(() => void) | null>(null);
  const remark = useSignal<{ title: string; lines: string[] } | null>(null);
  const turnTo = (next: string) => {
    view.value = next;
  };
  useTitle(words.title);

  async function open(start: () => Promise<ReadDraft>, step: Step, id = "", isTraced = false) {
    turnTo("waiting");
    try {
      const { board, lost, game: madeFor } = await start();
      if (madeFor !== name) {
        remark.value = {
          title: words.otherGame(PREVIEWS[madeFor]?.words.title ?? madeFor),
          lines: [],
        };
        return turnTo("start");
      }
      draft.begin(board, step, id);
      if (!isTraced) photo.drop();
      const lines = [...new Set(lost.map((problem) => sentenceOf(problem, game, board)))];
      if (lines.length) remark.value = { title: words.unread, lines };
      turnTo("editor");
    } catch (cause) {
      notify(cause);
      turnTo("start");
    }
  }
  const read = async (id: string) => {
    const found = await drafts.read(await boardText(name, id));
    if (isOwn(id)) return found;
    return { ...found, board: { ...found.board, name: await freeName(name, words.ourBoard) } };
  };
  const blank = async () => {
    const usual = await read(USUAL);
    return { ...usual, board: game.track?.().cleared(usual.board) ?? usual.board };
  };
  const openBoard = (id: string, step: Step) => open(() => read(id), step, isOwn(id) ? id : "");
  const photo = usePhoto(name, () => {
    if (view.value === "start") void open(blank, "draw", "", true);
  });
  const [input, pickFile] = useFilePicker((file) => open(() => drafts.read(file), "draw"));

  const anew = (begin: () => void) => () => {
    if (draft.isChanged) asking.value = begin;
    else begin();
  };
  const answer = (replaces: boolean) => () => {
    if (replaces) asking.value?.();
    else turnTo("editor");
    asking.value = null;
  };
  useEffect(() => {
    if (!board) return;
    hideBoard();
    if (draft.isChanged && draft.id === board) turnTo("editor");
    else anew(() => openBoard(board, "draw"))();
  }, [board]);

  const ways = {
    resume: draft.exists.value && (() => turnTo("editor")),
    photo: !!game.track && anew(photo.pick),
    settings: anew(() => openBoard(cardInUse(name).id, "settings")),
    nothing: !!game.track && anew(() => open(blank, "draw")),
    file: anew(pickFile),
  };
  const onKept = () => {
    draft.end();
    photo.drop();
  };
  return (
    <>
      {view.value === "waiting" && <Opening />}
      {view.value === "start" && (
        <Start game={name} ways={ways} onBoard={(id) => anew(() => openBoard(id, "draw"))()} />
      )}
      {view.value === "editor" && (
        <Editor
          draft={draft}
          game={game}
          photo={photo}
          onBack={() => turnTo("start")}
          onKept={onKept}
        />
      )}
      {input}
      {photo.sheet}
      {asking.value && (
        <Sheet title={words.replace.title} onClose={answer(false)}>
          <div class="ways reading">
            <button type="button" class="onward" onClick={answer(false)}>
              {words.replace.no}
            </button>
            <button type="button" onClick={answer(true)}>
              <Trash2 aria-hidden="true" />
              {words.replace.yes}
            </button>
          </div>
        </Sheet>
      )}
      {remark.value && (
        <GrownUpsSheet
          title={remark.value.title}
          onClose={() => {
            remark.value = null;
          }}
        >
          <ul>
            {remark.value.lines.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </GrownUpsSheet>
      )}
    </>
  );
}
