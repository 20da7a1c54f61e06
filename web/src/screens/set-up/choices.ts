/** What is chosen at set-up. A game's choices begin as they were when it was last started here. */

import { signal } from "@preact/signals";
import type { GameOnOffer } from "../../generated/protocol";
import type { Rules } from "../../kit/game";
import { remembered } from "../../kit/setting";
import { isOnDial } from "./levels";
import { PLAYERS, type Player } from "./PlayerPicture";

/** Of the stored text: `{version, players: {colour: player}, starter, rules, bound: {rule: colours}}`. */
const VERSION = 1;

/** Whatever is stored may be stale or odd, so each part is looked up and then checked. */
const field = (from: unknown, name: string): unknown => Object(from)[name];

function read(text: string): unknown {
  try {
    const stored: unknown = JSON.parse(text);
    return field(stored, "version") === VERSION ? stored : null;
  } catch {
    return null;
  }
}

function playersOf(game: GameOnOffer, stored: unknown): Map<string, Player> {
  const last = game.colours.flatMap(({ name }): [string, Player][] => {
    const kept = field(stored, name);
    const player = isOnDial(kept) ? kept : PLAYERS.find((known) => known === kept);
    return player === undefined ? [] : [[name, player]];
  });
  if (last.length >= game.fewest_players) return new Map(last);
  return new Map(
    game.default_colours.map((colour, n) => [colour, n ? game.default_level : "person"]),
  );
}

function rulesOf(game: GameOnOffer, stored: unknown): Rules {
  return Object.fromEntries(
    game.house_rules.flatMap(({ name, values }) =>
      values.filter((value) => value === field(stored, name)).map((value) => [name, value]),
    ),
  );
}

function boundOf(game: GameOnOffer, stored: unknown): Record<string, string[]> {
  return Object.fromEntries(
    game.seat_rules.flatMap((name) => {
      const colours = field(stored, name);
      return Array.isArray(colours)
        ? [[name, colours.filter((colour) => typeof colour === "string")]]
        : [];
    }),
  );
}

export function choicesFor(game: GameOnOffer) {
  const text = remembered(`set-up.${game.name}`, (stored) => stored ?? "");
  const last = read(text.peek());
  const starts = field(last, "starter");
  const players = signal(playersOf(game, field(last, "players")));
  const starter = signal(typeof starts === "string" ? starts : "");
  const rules = signal(rulesOf(game, field(last, "rules")));
  const bound = signal(boundOf(game, field(last, "bound")));
  const remember = () => {
    const chosen = { players: Object.fromEntries(players.value), starter, rules, bound };
    text.value = JSON.stringify({ version: VERSION, ...chosen });
  };
  return { players, starter, rules, bound, remember };
}
