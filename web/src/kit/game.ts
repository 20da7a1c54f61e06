/** What the screens and a game's page promise each other. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { Ending, Refused, RuleOnOffer, SeatNow } from "../generated/protocol";
import type { Skin } from "./art/skin";

/** A game's own JSON. Each game's is generated from its Python `shapes`. */
export interface Shapes {
  scenery: unknown;
  view: unknown;
  choice: unknown;
  event: { ms: number };
  /** Why a hinted action is good. */
  reason: unknown;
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
  /** The actions that the guide may point at, the best first. In a race there are none. */
  sensible: string[];
}

/** What the strong bot would do in this seat's place. */
export interface Hint<Reason> {
  seat: number;
  action: string;
  reason: Reason;
}

/** One short sentence of the guide's, spoken and pictured. */
export interface Line {
  text: string;
  /** Fills an SVG from (-50, -50) to (50, 50). It must make sense with no text and no voice. */
  picture: ComponentChildren;
  /**
   * What the guide points at: a `data-choice`, a target's id, any element's `data-target`, or
   * "main" for the main button. Null, or nothing of that name, and it points at nothing.
   * Left out, a prompt points at the first sensible choice or the die, and a hint at its
   * action.
   */
  point?: string | null;
}

/** A rule, explained when it first matters on this device. */
export interface Lesson extends Omit<Line, "point"> {
  /** Unique within the game, and the same in every language. */
  id: string;
  /** Its picture is not of the choice in hand, so the finger waits. An event's never is. */
  aside?: boolean;
}

/** What to do now. It is said when it changes, and again for a nudge or the repeat button. */
export interface Prompt extends Line {
  /** The rules that matter for this choice, the most pressing first. */
  lessons?: Lesson[];
  /** Said instead of the prompt to a child who seems stuck, however often it has been taught. */
  nudge?: Lesson;
}

/** An open table, as a game's page sees it. */
export interface Table<S extends Shapes> {
  /** Reading it subscribes, as with a signal: a seat can change hands during a game. */
  readonly seats: SeatNow[];
  scenery: S["scenery"];
  /** The view as far as its events have been played. */
  view: ReadonlySignal<S["view"]>;
  /** What can be answered now. A new question waits until the events before it have been played. */
  questions: ReadonlySignal<Question<S["choice"]>[]>;
  /** In a pause or an outage the race stands still, so there must be nothing to study. */
  veiled: ReadonlySignal<boolean>;
  /** What is left of the running clock, if any. It stands still in a pause or an outage. */
  secondsLeft(): number | null;
  /** The hint that was asked for, until its question is answered. */
  hint: ReadonlySignal<Hint<S["reason"]> | null>;
  /** Adds a line to the live region that no event tells. Use `speak` as well to have it said. */
  say(text: string): void;
  /** Answer with an action or, with none, roll. Gives the refusal, or null once it is saved. */
  answer(question: Question<S["choice"]>, action?: string): Promise<Refused | null>;
}

/** What a game shows of one seat. */
export interface Card {
  active: boolean;
  /** How the seat is doing, for a screen reader. */
  standing: string;
  character: ComponentChildren;
  /** The same in pictures. */
  score?: ComponentChildren;
}

/** One game being shown on one table. */
export interface GameUi<S extends Shapes> {
  /** The `Stage`, and anything of the game's own beside it. */
  Board: ComponentType;
  /** The main button: a `RollButton`, or a `MainButton` for whatever else is next. */
  ActionButton: ComponentType;
  /** It may read signals, and follows them. */
  cardOf(number: number, seat: SeatNow): Card;
  /** Act out an event in `ms`, which may be 0. The view becomes `after` once all are told. */
  playEvent(event: S["event"], ms: number, after: S["view"]): Promise<void>;
  /** Put everything where the view says. Called after each update, and after an undo. */
  settle(view: S["view"]): void;
  /** The event in words, for a screen reader. Null if it is not worth saying. */
  describe(event: S["event"]): string | null;
  /** The event in a very few words, for the voice. Null for silence, as while steps are counted. */
  announce(event: S["event"]): string | null;
  /** The rule that an event shows at work. It is asked just before the event is told. */
  lesson(event: S["event"]): Lesson | null;
  /** Given at least one question. It may read signals, such as the piece in hand, and follows them. */
  prompt(questions: Question<S["choice"]>[]): Prompt | null;
  /** What to do while nothing is asked, if that is not just to watch. It may read signals too. */
  meanwhile?(): Line | null;
  /** A hint's reason, for a child. Null while its action is not on offer. It may read signals too. */
  explain(hint: Hint<S["reason"]>): Line | null;
  /** Called each time that a hint arrives, to bring its action on offer: by picking up a piece, say. */
  onHint?(hint: Hint<S["reason"]>): void;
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

export interface PreviewWords {
  title: string;
  tagline: string;
  /** The boards that set-up offers, by their short names. */
  boards: Record<string, string>;
  rules: Record<string, RuleWords>;
  /** What a step of head start gives, from the game's `help_at`. */
  headStart(gives: Record<string, number>): string;
}

/** What a game's `ui.tsx` exports. */
export interface Loaded {
  // biome-ignore lint/suspicious/noExplicitAny: each game checks its own shapes, and the screens none.
  open(table: Table<any>): GameUi<any>;
  /** The illustrated rules of a table with this scenery: a sentence or two to each picture. */
  // biome-ignore lint/suspicious/noExplicitAny: as above.
  rulesPage(scenery: any): Line[];
}

/** The little of a game that the first screens need. The rest is loaded when it is chosen. */
export interface Preview {
  /** A `catalogue` of its own, apart from the words that load with the game. */
  words: PreviewWords;
  /** The colour behind its board. */
  backdrop: string;
  /** Fills a 400 by 300 SVG. */
  Picture: ComponentType;
  /** A seat's character, filling an SVG from (-50, -50) to (50, 50). */
  Character: ComponentType<Skin>;
  /** One step of head start, filling an SVG from (-50, -50) to (50, 50). */
  HeadStartToken: ComponentType;
  /** House rules that a child picks in pictures, on the set-up screen itself. */
  PictureRules?: ComponentType<{
    offered: RuleOnOffer[];
    rules: Rules;
    onChange(name: string, value: RuleValue): void;
  }>;
  load(): Promise<Loaded>;
}
