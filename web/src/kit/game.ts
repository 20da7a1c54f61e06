/** What the shell and a game's page promise each other. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Ending, Refused, RuleOnOffer, SeatNow } from "../generated/protocol";

/** A game's own JSON. Each game's is generated from its Python `shapes`. */
export interface Shapes {
  scenery: unknown;
  view: unknown;
  choice: unknown;
  event: { ms: number };
}

export interface Choice<Meaning> {
  action: string;
  meaning: Meaning;
}

/** A question to one seat: a roll to set off, or else one of the choices. */
export interface Question<Meaning> {
  seat: number;
  id: number;
  roll: boolean;
  choices: Choice<Meaning>[];
}

/** An open table, as a game's page sees it. */
export interface Table<S extends Shapes> {
  /** Reading it subscribes, as with a signal: a seat can change hands during a game. */
  readonly seats: SeatNow[];
  scenery: S["scenery"];
  /** The view as far as the story has been told. */
  view: ReadonlySignal<S["view"]>;
  /** What can be answered now. A new question waits until the story has reached it. */
  questions: ReadonlySignal<Question<S["choice"]>[]>;
  /** When the running clock ends, in `performance.now()` time. Null in a pause, or with none. */
  deadline: ReadonlySignal<number | null>;
  /** Answer with an action or, with none, roll. Gives the refusal, or null once it is saved. */
  answer(question: Question<S["choice"]>, action?: string): Promise<Refused | null>;
}

/** One game being shown on one table. */
export interface Show<S extends Shapes> {
  Screen: ComponentType;
  /** Act out an event in `ms`, which may be 0. The view becomes `after` once all are told. */
  tell(event: S["event"], ms: number, after: S["view"]): Promise<void>;
  /** Put everything where the view says. Called after each story, and after an undo. */
  settle(view: S["view"]): void;
  /** The event in words, for a screen reader. Null if it is not worth saying. */
  describe(event: S["event"]): string | null;
  /** The picture and the headline of the ending. */
  Finale: ComponentType<{ ending: Ending }>;
}

export type RuleValue = RuleOnOffer["default"];
export type Rules = Record<string, RuleValue>;

export interface RuleWords {
  name: string;
  /** By the value as text. A value with no entry is shown as it is. */
  values: Record<string, string>;
}

/** The little of a game that the first screens need. The rest is loaded when it is chosen. */
export interface Cover {
  title: string;
  tagline: string;
  /** A few sentences for the grown-up. */
  howToPlay: string[];
  rules: Record<string, RuleWords>;
  /** The colour behind its screens. */
  backdrop: string;
  /** Fills a 400 by 300 SVG. */
  Picture: ComponentType;
  /** A seat's character, filling an SVG from (-50, -50) to (50, 50). */
  Character: ComponentType<{ colour: string; paint: string }>;
  /** House rules that a child picks in pictures, on the set-up screen itself. */
  PictureRules?: ComponentType<{
    offered: RuleOnOffer[];
    rules: Rules;
    onChange(name: string, value: RuleValue): void;
  }>;
  // biome-ignore lint/suspicious/noExplicitAny: each game checks its own shapes, and the shell none.
  load(): Promise<{ open(table: Table<any>): Show<any> }>;
}
