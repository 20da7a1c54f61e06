/** Turns the choices of a question into things to tap on the board. */

import type {
  MoveChoice,
  PlaceChoice,
  Shapes,
  TowerChoice,
} from "../../../generated/penguin-plunge";
import { note } from "../../../kit/audio/sound";
import type { Choice } from "../../../kit/game";
import { clamp, distance, nearest, type Point, shifted } from "../../../kit/geometry";
import type { Target } from "../../../kit/input/targets";
import type { Little, Sprites } from "../animation/sprites";
import { HANDLE_TRAVEL } from "../art/Tower";
import { nameOf, POND_RX, POND_RY } from "../layout";
import { words } from "../words";

export interface ChoiceTarget extends Target {
  /** The size of its light. */
  glow: { rx: number; ry: number; hollow: boolean } | null;
  gains?: boolean;
  /** The penguin that is tapped. */
  little?: Little;
}

type Answer = (action: string) => void;
type Meaning = Shapes["choice"];

/** From a little penguin's feet to its middle. */
export const BELLY = 36;
const POND_GLOW = { rx: POND_RX + 6, ry: POND_RY + 6, hollow: true };
const PENGUIN_GLOW = { rx: 42, ry: 48, hollow: false };

const answering = (action: string, answer: Answer) => ({
  id: action,
  choice: action,
  act: () => answer(action),
});

function body(sprites: Sprites, little: Little): Point {
  return shifted(sprites.layout.perch(little.place ?? "lake", little.slot), 0, -BELLY);
}

function moveTarget(
  sprites: Sprites,
  action: string,
  { route, gains }: MoveChoice,
  answer: Answer,
): ChoiceTarget {
  const space = sprites.layout.space(route.at(-1));
  const size = {
    pond: { radius: POND_RY, glow: POND_GLOW },
    igloo: { radius: 56, glow: { rx: 68, ry: 62, hollow: true } },
  }[space.kind] ?? { radius: 42, glow: { rx: 36, ry: 33, hollow: space.kind !== "plain" } };
  const label = words.moveTo(
    words.space(space, sprites.layout.ponds.indexOf(space)),
    route.length - 1,
    gains,
  );
  return { ...answering(action, answer), x: space.x, y: space.y, ...size, label, gains };
}

function towerTarget(
  sprites: Sprites,
  action: string,
  { penguin }: TowerChoice,
  answer: Answer,
): ChoiceTarget {
  const little = sprites.little(penguin);
  return {
    ...answering(action, answer),
    ...body(sprites, little),
    little,
    radius: 36,
    glow: PENGUIN_GLOW,
    label: words.toTower(penguin),
  };
}

function pullTarget(sprites: Sprites, action: string, answer: Answer): ChoiceTarget {
  const { handle } = sprites.layout;
  const drag: Target["drag"] = {
    move: (to) => {
      sprites.pulled.value = clamp((to.x - handle.x) / HANDLE_TRAVEL, 0, 1);
    },
    drop: (to) => {
      if (to) answer(action);
      else sprites.pulled.value = 0;
    },
  };
  const glow = { rx: 50, ry: 50, hollow: true };
  return { ...answering(action, answer), ...handle, radius: 60, glow, label: words.pull, drag };
}

/** The released penguin whose ponds are lit: the one picked up, or else the first. */
export function penguinInHand(sprites: Sprites, choices: Choice<Meaning>[]): Little | undefined {
  const waiting = choices.flatMap(({ meaning }) =>
    meaning.kind === "place" ? sprites.little(meaning.penguin) : [],
  );
  return waiting.find(({ penguin }) => nameOf(penguin) === sprites.inHand.value) ?? waiting[0];
}

function placeTargets(
  sprites: Sprites,
  choices: Choice<PlaceChoice>[],
  answer: Answer,
): ChoiceTarget[] {
  const held = penguinInHand(sprites, choices);
  const pondsFor = (little: Little | undefined): ChoiceTarget[] =>
    choices
      .filter(({ meaning }) => sprites.little(meaning.penguin) === little)
      .map(({ action, meaning }) => ({
        ...answering(action, answer),
        ...sprites.layout.pond(meaning.pond),
        radius: POND_RY,
        glow: POND_GLOW,
        label: words.place(meaning.penguin, meaning.pond),
      }));
  const swimmers = [...new Set(choices.map(({ meaning }) => sprites.little(meaning.penguin)))];
  const pickUps = swimmers.map((little): ChoiceTarget => {
    const id = nameOf(little.penguin);
    const pickUp = () => {
      if (sprites.inHand.value !== id) note(7);
      sprites.inHand.value = id;
    };
    const drag: Target["drag"] = {
      move: (to) => {
        pickUp();
        little.pose.value = {
          ...shifted(to, 0, BELLY),
          scale: 1.2 * (little.offeredAt?.scale ?? 1),
        };
      },
      drop: (to) => {
        const pond = to && nearest(pondsFor(little), to);
        if (to && pond && distance(pond, to) < POND_RX + 30) pond.act();
        else little.pose.value = little.offeredAt;
      },
    };
    const glow = little === held ? PENGUIN_GLOW : null;
    return {
      id,
      ...body(sprites, little),
      little,
      radius: 36,
      glow,
      label: words.pickUp(little.penguin),
      picked: little === held,
      act: pickUp,
      drag,
    };
  });
  return [...pondsFor(held), ...pickUps];
}

/** Fish reach half the board. These moves end on a plain floe on the way, and are not `advised`. */
export function spareMoves(
  sprites: Sprites,
  choices: Choice<Meaning>[],
  advised: (string | undefined)[],
): string[] {
  const routes = choices.flatMap(({ action, meaning }) =>
    meaning.kind === "move" ? { action, route: meaning.route } : [],
  );
  const longest = Math.max(...routes.map(({ route }) => route.length));
  return routes
    .filter(({ action, route }) => route.length < longest && !advised.includes(action))
    .filter(({ route }) => sprites.layout.space(route.at(-1)).kind === "plain")
    .map(({ action }) => action);
}

export function targetsFor(
  sprites: Sprites,
  choices: Choice<Meaning>[],
  answer: Answer,
): ChoiceTarget[] {
  const placings = choices.filter(
    (choice): choice is Choice<PlaceChoice> => choice.meaning.kind === "place",
  );
  if (placings.length) return placeTargets(sprites, placings, answer);
  return choices.flatMap(({ action, meaning }) => {
    if (meaning.kind === "move") return moveTarget(sprites, action, meaning, answer);
    if (meaning.kind === "tower") return towerTarget(sprites, action, meaning, answer);
    // A pass is never a question: the table plays it.
    return meaning.kind === "pull" ? pullTarget(sprites, action, answer) : [];
  });
}
