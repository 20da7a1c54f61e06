/** What is chosen at set-up. A game's choices begin as at its last start or change of board here. */

import { signal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { PREVIEWS } from "../../games/registry";
import type { GameOnOffer, SeatNow } from "../../generated/protocol";
import type { Rules } from "../../kit/game";
import { remembered } from "../../kit/setting";
import type { Evening } from "../../transport/api";
import { boardWords } from "../boards/words";
import { isOnDial } from "./levels";
import { isOwnBot, ownBotsOf } from "./ownBots";
import { PLAYERS, type Player } from "./PlayerPicture";

/** Of the stored text: `{version, players: {colour: player}, starter, rules, bound: {rule: colours}}`,
 * and `steps: {colour: step}` or `teamStep`. */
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
    if (isOwnBot(kept)) return [[name, ownBotsOf(game).includes(kept) ? kept : "normal"]];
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

const stepOf = (game: GameOnOffer, stored: unknown): number =>
  [...game.head_starts.keys()].find((step) => step === stored) ?? 0;

function stepsOf(game: GameOnOffer, stored: unknown): Record<string, number> {
  return Object.fromEntries(
    game.colours.map(({ name }) => [name, stepOf(game, field(stored, name))]),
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

const isPerson = (player: unknown) => player === "person" || player === "guest";
const entries = (from: unknown): [string, unknown][] => Object.entries(Object(from));

/** Players whose colour this board lacks get free ones. Where room is short, people come first. */
function recoloured(game: GameOnOffer, stored: unknown): unknown {
  const waiting = entries(field(stored, "players"))
    .sort(([, one], [, other]) => Number(isPerson(other)) - Number(isPerson(one)))
    .slice(0, game.colours.length)
    .map(([colour]) => colour);
  const names = game.colours.map(({ name }) => name);
  const free = names.filter((name) => !waiting.includes(name));
  const moves = new Map<unknown, unknown>(
    waiting.map((colour) => [colour, names.includes(colour) ? colour : free.shift()]),
  );
  const byColour = (name: string) =>
    Object.fromEntries(
      entries(field(stored, name)).flatMap(([colour, value]) =>
        moves.has(colour) ? [[moves.get(colour), value]] : [],
      ),
    );
  const bound = entries(field(stored, "bound")).map(([rule, colours]) => [
    rule,
    [colours].flat().map((colour) => moves.get(colour)),
  ]);
  return {
    ...Object(stored),
    players: byColour("players"),
    steps: byColour("steps"),
    starter: moves.get(field(stored, "starter")),
    bound: Object.fromEntries(bound),
  };
}

/** In sentences, what this board cannot take of the stored choices. */
function lostOn(game: GameOnOffer, stored: unknown): string[] {
  const most = game.colours.length;
  const rules = game.house_rules.flatMap(({ name, values }) => {
    const wanted = field(field(stored, "rules"), name);
    if (wanted === undefined || values.some((value) => value === wanted)) return [];
    return boardWords.ruleLost(PREVIEWS[game.name]?.words.rules[name]?.name ?? name);
  });
  const isCrowded = entries(field(stored, "players")).length > most;
  return isCrowded ? [boardWords.roomFor(most), ...rules] : rules;
}

/** By game, so that choices outlast a change of board also where the browser stores nothing. */
const texts = new Map<string, string>();

const textOf = (game: string) =>
  remembered(`set-up.${game}`, (stored) => stored ?? texts.get(game) ?? "");

function store(game: string, text: string): void {
  textOf(game).value = text;
  texts.set(game, text);
}

/** A change taken at Play again is a choice too, unless others have been set up since. */
export function rememberEvening(game: string, seats: SeatNow[], evening: Evening): void {
  const stored = Object(read(textOf(game).peek()));
  const colours = seats.map(({ colour }) => colour);
  const names = entries(stored.players).map(([colour]) => colour);
  if (names.sort().join() !== [...colours].sort().join()) return;
  for (const colour of colours.filter((_, seat) => evening.seats.includes(seat))) {
    if ("step" in evening) stored.steps = { ...stored.steps, [colour]: evening.step };
    else if (!isPerson(stored.players[colour])) stored.players[colour] = evening.level;
  }
  // Only a team's seats all change at once.
  if ("step" in evening && evening.seats.length === seats.length) stored.teamStep = evening.step;
  store(game, JSON.stringify(stored));
}

function choicesFor(game: GameOnOffer) {
  const wanted = read(textOf(game.name).peek());
  const last = recoloured(game, wanted);
  const starts = field(last, "starter");
  const players = signal(playersOf(game, field(last, "players")));
  const starter = signal(typeof starts === "string" ? starts : "");
  const rules = signal(rulesOf(game, field(last, "rules")));
  const bound = signal(boundOf(game, field(last, "bound")));
  const steps = signal(stepsOf(game, field(last, "steps")));
  const teamStep = signal(stepOf(game, field(last, "teamStep")));
  const written = () => {
    const chosen = { players: Object.fromEntries(players.value), starter, rules, bound };
    return JSON.stringify({ version: VERSION, ...chosen, steps, teamStep });
  };
  const atFirst = written();
  const remember = () => store(game.name, written());
  // Untouched choices are not stored, so a look at a smaller board loses no player.
  const carry = () => written() === atFirst || remember();
  const lost = () => lostOn(game, wanted);
  return { players, starter, rules, bound, steps, teamStep, remember, carry, lost };
}

/** Another board has other colours and house rules, so the choices are carried over to each. */
export function useChoices(game: GameOnOffer) {
  const choices = useRef<ReturnType<typeof choicesFor> | null>(null);
  return useMemo(() => {
    choices.current?.carry();
    choices.current = choicesFor(game);
    return choices.current;
  }, [game]);
}
