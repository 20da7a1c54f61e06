/** The boards that this device can choose from, and which of them each game is played on. */

import { signal } from "@preact/signals";
import type { BoardCard, OpenBoard } from "../../generated/protocol";
import { remembered } from "../../kit/setting";
import { call } from "../../transport/api";
import { notify, Problem } from "../../transport/problem";

export const USUAL = "default";
export const isOwn = (id: string): boolean => /^[0-9a-f]{16}$/.test(id);

/** By game. The usual board has no entry, so that set-up need not wait for it. */
export const boardsInUse = signal<Record<string, OpenBoard | undefined>>({});

export const cardInUse = (game: string): BoardCard =>
  boardsInUse.value[game]?.card ?? { game, id: USUAL, name: game, is_own: false };

const ask = (method: string, ...path: string[]) => call(method, `kept-boards/${path.join("/")}`);

export const boardCards = async (game: string): Promise<BoardCard[]> =>
  (await ask("GET", game)).json();
export const openBoard = async (game: string, id: string): Promise<OpenBoard> =>
  (await ask("GET", game, id)).json();
export const boardText = async (game: string, id: string): Promise<string> =>
  (await ask("GET", game, id, "file")).text();

const choiceFor = (game: string) =>
  remembered(`board.${game}`, (stored) => stored ?? boardsInUse.peek()[game]?.card.id ?? USUAL);
export const isOnUsualBoard = (game: string): boolean => choiceFor(game).peek() === USUAL;
let choices = 0;

/** Of two quick choices the later counts, whichever is answered first. */
export async function chooseBoard(game: string, id: string): Promise<void> {
  const choice = ++choices;
  const board = id === USUAL ? undefined : await openBoard(game, id);
  if (choice !== choices) return;
  choiceFor(game).value = id;
  boardsInUse.value = { ...boardsInUse.value, [game]: board };
}

/** The one chosen last time. If that is gone or does not open, it says so and takes the usual. */
export async function recallBoard(game: string): Promise<void> {
  try {
    await chooseBoard(game, choiceFor(game).peek());
  } catch (cause) {
    const { reason } = Problem.from(cause);
    if (reason !== "no-table" && reason !== "bad-board") throw cause;
    notify(cause);
    await chooseBoard(game, USUAL);
  }
}

/** "Ours" is followed by "Ours 2", and that by "Ours 3". */
export function nextName(name: string): string {
  const [, stem = name, number = 1] = /^(.+) (\d{1,3})$/.exec(name) ?? [];
  return `${[...stem].slice(0, 35).join("")} ${Number(number) + 1}`;
}

/** This name, or the next that none of a game's boards has. */
export async function freeName(game: string, name: string): Promise<string> {
  const taken = (await boardCards(game)).map((card) => card.name);
  let free = name;
  while (taken.includes(free)) free = nextName(free);
  return free;
}

/** Stores a board, in place of `id` if that is one's own, and chooses it. Gives its id. */
export async function keepBoard(text: string, id?: string, name?: string): Promise<string> {
  const answer = await call("POST", "kept-boards", JSON.stringify({ text, id: id || null, name }));
  const card: BoardCard = await answer.json();
  await chooseBoard(card.game, card.id);
  return card.id;
}

export async function deleteBoard(game: string, id: string): Promise<void> {
  await ask("DELETE", game, id);
  if (choiceFor(game).peek() === id) await chooseBoard(game, USUAL);
}
