/** Turns the choices of a question into things to tap on the ship. */

import type { MoveChoice, Shapes, View } from "../../../generated/piratjakten";
import { note } from "../../../kit/audio/sound";
import type { Choice } from "../../../kit/game";
import { between, type Point, shifted } from "../../../kit/geometry";
import type { Target } from "../../../kit/input/targets";
import type { Sprites } from "../animation/sprites";
import { words } from "../words";

type Choices = Choice<Shapes["choice"]>[];
export type Move = MoveChoice & { action: string };

export interface ChoiceTarget extends Target {
  /** The size of its light. */
  glow: { rx: number; ry: number; hollow: boolean } | null;
  /** An arrow draws the eye to a place far from the action. */
  mark?: "gain" | "danger" | "arrow";
  route?: string[];
}

export const isDanger = ({ meets }: MoveChoice): boolean =>
  ["pirate", "plank", "cage"].includes(meets);

/** How much a move invites a tap. This orders the keyboard, and is no advice. */
function appeal(move: MoveChoice): number {
  if (move.gains) return 2;
  if (isDanger(move)) return -2;
  return move.meets === "token" ? -1 : +move.nearer;
}

export const movesIn = (choices: Choices): Move[] =>
  choices.flatMap(({ action, meaning }) => (meaning.kind === "move" ? { action, ...meaning } : []));

export const movableIn = (choices: Choices): number[] => [
  ...new Set(movesIn(choices).map(({ piece }) => piece)),
];

/** The piece whose moves are shown. The only one that can move need not be picked up. */
export function pieceInHand(sprites: Sprites, choices: Choices): number | null {
  const movable = movableIn(choices);
  return movable.find((piece) => movable.length === 1 || piece === sprites.inHand.value) ?? null;
}

/** A piece stays picked up until another is. */
export function pickUp(sprites: Sprites, piece: number): void {
  note(0, { to: 9, seconds: 0.12 });
  sprites.inHand.value = piece;
}

const round = (radius: number, hollow = true) => ({
  radius,
  glow: { rx: radius - 4, ry: radius - 4, hollow },
});

function placeOf(
  sprites: Sprites,
  view: View,
  meaning: Shapes["choice"],
): Omit<ChoiceTarget, "id" | "act"> | null {
  const { layout } = sprites;
  const point = ({ x, y }: Point) => ({ x, y });
  switch (meaning.kind) {
    case "move": {
      const space = layout.space(meaning.route.at(-1));
      const isRoom = space === layout.cage || space === layout.chamber;
      const isTaken = view.pieces.some((piece) => piece.space === space.name);
      const isBare = meaning.meets === "nothing" && space.kind !== "hatch";
      // The ring goes round whatever is there, and hides none of it.
      const radius = isRoom ? 74 : isTaken ? 62 : isBare ? 44 : 52;
      return {
        ...shifted(space, 0, isRoom || isTaken ? -10 : 2),
        ...round(radius, radius > 44),
        label: words.moveTo(meaning, words.space(space)),
        mark: isDanger(meaning) ? "danger" : meaning.gains ? "gain" : undefined,
        route: meaning.route,
      };
    }
    case "walk": {
      const count = view.lifebuoys[meaning.plank] ?? 0;
      return {
        ...between(layout.plank(meaning.plank).root, layout.tip(meaning.plank), 0.5),
        radius: 80,
        glow: { rx: 80, ry: 74, hollow: true },
        label: words.walk(layout.sideOf(layout.tip(meaning.plank)), count),
        mark: "arrow",
      };
    }
    case "hang": {
      const { lifebuoy } = layout.plank(meaning.plank);
      const count = view.lifebuoys[meaning.plank] ?? 0;
      return {
        ...point(lifebuoy),
        ...round(60, count > 0),
        mark: "arrow",
        label: words.hang(layout.sideOf(lifebuoy), count),
      };
    }
    case "free": {
      const space = layout.space(meaning.space);
      return {
        ...point(space),
        ...round(44, false),
        mark: "arrow",
        label: words.free(words.space(space)),
      };
    }
    case "unlock": {
      const padlock = layout.padlock(meaning.door);
      return { ...padlock, ...round(56), label: words.unlock(meaning.door + 1) };
    }
    case "pass":
      return null;
  }
}

/** Pieces are short cuts here: the keyboard, and a finger on a phone, have the crew's portraits. */
function pieceTargets(
  sprites: Sprites,
  view: View,
  choices: Choices,
  held: number | null,
): ChoiceTarget[] {
  const moves = movesIn(choices);
  const ends = moves.flatMap(({ piece, route }) => (piece === held ? (route.at(-1) ?? []) : []));
  return movableIn(choices)
    .filter((piece) => !ends.includes(view.pieces[piece]?.space ?? ""))
    .map((piece) => ({
      id: `pick ${piece + 1}`,
      ...shifted(sprites.footing(view, piece), 0, -46),
      radius: 40,
      glow: null,
      label: words.pick(piece),
      shortCut: true,
      act: () => pickUp(sprites, piece),
    }));
}

export function targetsFor(
  sprites: Sprites,
  view: View,
  choices: Choices,
  answer: (action: string) => void,
): ChoiceTarget[] {
  const held = pieceInHand(sprites, choices);
  const rank = ({ meaning }: Choices[number]) => (meaning.kind === "move" ? appeal(meaning) : 0);
  const places = [...choices]
    .sort((a, b) => rank(b) - rank(a))
    .flatMap(({ action, meaning }) => {
      const place =
        (meaning.kind !== "move" || meaning.piece === held) && placeOf(sprites, view, meaning);
      return place ? { ...place, id: action, choice: action, act: () => answer(action) } : [];
    });
  return [...places, ...pieceTargets(sprites, view, choices, held)];
}
