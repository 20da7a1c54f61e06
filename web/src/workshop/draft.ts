/** The half-made board of one game, with its undo. It is stored on the device at every change. */

import { batch, computed, signal } from "@preact/signals";
import { remembered } from "../kit/setting";
import { notify, Problem } from "../transport/problem";
import { get, type Mapping, tableAt, textOf } from "./mapping";

/** Of the stored text: `{version, board, id, step, tool, isChanged}`. */
const VERSION = 1;
const MOST_UNDONE = 500;
export const STEPS = ["draw", "settings", "finish"] as const;
export type Step = (typeof STEPS)[number];

/** `held` is the thing in hand, such as the space from which the track goes on. */
interface Moment {
  board: Mapping;
  held: string | null;
}

function read(text: string): unknown {
  try {
    const stored: unknown = JSON.parse(text);
    return get(stored, ["version"]) === VERSION && get(stored, ["board"]) ? stored : null;
  } catch {
    return null;
  }
}

export class Draft {
  readonly exists = signal(false);
  readonly step = signal<Step>("draw");
  readonly tool = signal("");
  readonly board = computed(() => this.now.value.board);
  readonly held = computed(() => this.now.value.held);
  readonly past = signal<Moment[]>([]);
  readonly future = signal<Moment[]>([]);
  /** The family's board that it is saved over, if any. */
  id = "";
  isChanged = false;
  private readonly now = signal<Moment>({ board: {}, held: null });
  private readonly text;
  private lastField: string | undefined;
  private hasWarned = false;

  constructor(readonly game: string) {
    this.text = remembered(
      `workshop.${game}`,
      (stored) => stored ?? "",
      () => this.warn(),
    );
    const stored = read(this.text.peek());
    if (!stored) return;
    const field = (name: string) => textOf(get(stored, [name]));
    this.now.value = { board: tableAt(stored, ["board"]), held: null };
    this.step.value = STEPS.find((step) => step === field("step")) ?? "draw";
    this.tool.value = field("tool");
    this.id = field("id");
    this.isChanged = field("isChanged") !== "false";
    this.exists.value = true;
  }

  begin(board: Mapping, step: Step, id = ""): void {
    batch(() => {
      [this.id, this.isChanged, this.lastField] = [id, false, undefined];
      this.past.value = this.future.value = [];
      this.now.value = { board, held: null };
      this.exists.value = true;
      this.turnTo(step, "");
    });
  }

  end(): void {
    this.text.value = "";
    this.exists.value = this.isChanged = false;
  }

  turnTo(step: Step, tool = this.tool.value): void {
    batch(() => {
      this.step.value = step;
      this.tool.value = tool;
      this.hold(null);
    });
    this.store();
  }

  hold(held: string | null): void {
    this.now.value = { board: this.board.value, held };
  }

  /** Changes of one `field` in a row, as in typing, are undone together. */
  change(board: Mapping, held = this.held.value, field?: string): void {
    const goesOn = field !== undefined && field === this.lastField;
    const past = goesOn ? this.past.value : [...this.past.value, this.now.value];
    this.moveTo(past.slice(-MOST_UNDONE), { board, held }, []);
    this.lastField = field;
  }

  undo(): void {
    const [past, last] = [this.past.value.slice(0, -1), this.past.value.at(-1)];
    if (last) this.moveTo(past, last, [this.now.value, ...this.future.value]);
  }

  redo(): void {
    const [next, ...future] = this.future.value;
    if (next) this.moveTo([...this.past.value, this.now.value], next, future);
  }

  private moveTo(past: Moment[], now: Moment, future: Moment[]): void {
    batch(() => {
      [this.past.value, this.now.value, this.future.value] = [past, now, future];
    });
    [this.isChanged, this.lastField] = [true, undefined];
    this.store();
  }

  private warn(): void {
    if (!this.hasWarned) notify(new Problem("draft-not-kept"));
    this.hasWarned = true;
  }

  private store(): void {
    const { board, id, step, tool, isChanged } = this;
    this.text.value = JSON.stringify({ version: VERSION, board, id, step, tool, isChanged });
  }
}
