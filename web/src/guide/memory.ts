/** What the guide has taught on this device. */

import { remembered } from "../kit/setting";

const stored = remembered("taught", (text) => text ?? "");
const entries = () => stored.value.split("\n").filter(Boolean);

/** Stands in a game's lessons for having played it to the end. */
const FINISHED = "(finished)";

export const isTaught = (game: string, lesson: string): boolean =>
  entries().includes(`${game}/${lesson}`);

export function markTaught(game: string, lesson: string): void {
  if (!isTaught(game, lesson)) stored.value = [...entries(), `${game}/${lesson}`].join("\n");
}

export const isFirstGame = (game: string): boolean => !isTaught(game, FINISHED);
export const markFinished = (game: string): void => markTaught(game, FINISHED);
export const hasTaught = (): boolean => entries().length > 0;

export function forgetLessons(): void {
  stored.value = "";
}
