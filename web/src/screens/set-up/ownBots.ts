/** A bot that was named with `--bot`, as a player of a seat. */

import type { GameOnOffer } from "../../generated/protocol";

const MARK = "bot:";
export type OwnBot = `${typeof MARK}${string}`;

export const ownBot = (name: string): OwnBot => `${MARK}${name}`;

export const ownBotsOf = (game: GameOnOffer): OwnBot[] => (game.own_bots ?? []).map(ownBot);

export const isOwnBot = (player: unknown): player is OwnBot =>
  typeof player === "string" && player.startsWith(MARK);

export const botName = (bot: OwnBot): string => bot.slice(MARK.length);
