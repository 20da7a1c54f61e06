/** Tells a table's updates one after another, and holds each question back until its time. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Hint, Prompt, SeatNow, Update } from "../generated/protocol";
import { speak } from "../kit/audio/voice";
import type { GameUi, Shapes, Table } from "../kit/game";
import { Clock } from "./clock";
import type { TableSocket } from "./socket";

const MOST_LINES = 20;
/** A page that is further behind than this hurries, so that it catches up. */
const MOST_BEHIND_MS = 6000;

const keyOf = (prompt: Pick<Prompt, "seat" | "id">) => `${prompt.seat}:${prompt.id}`;
const eventsOf = (update: Update) => update.events as Shapes["event"][];

/** A live table or a replay, as it is at first. */
interface Source {
  seats: ReadonlySignal<SeatNow[]>;
  scenery: unknown;
  update: Update;
  ask: TableSocket["ask"];
}

export class EventQueue {
  /** The newest update, which the animation may not have reached. */
  readonly latest;
  /** The last update whose events have been played. */
  readonly told;
  /** What has happened, in words. */
  readonly lines = signal<{ id: number; text: string }[]>([]);
  readonly questions: ReadonlySignal<Prompt[]>;
  /** Hears each event just before it is acted out. */
  onEvent: ((event: Shapes["event"]) => void) | undefined;
  readonly table: Table<Shapes>;
  readonly ui: GameUi<Shapes>;
  readonly clock = new Clock();
  readonly cutOff = signal(false);
  /** A pause has been asked for, and the table has not answered yet. */
  readonly pausing = signal(false);
  private readonly answered = signal<string[]>([]);
  private readonly hinted = signal<Hint | null>(null);
  private queue: Update[] = [];
  private busy = false;

  constructor(
    { seats, scenery, update, ask }: Source,
    open: (table: Table<Shapes>) => GameUi<Shapes>,
  ) {
    this.latest = signal(update);
    this.told = signal(update);
    this.questions = computed(() => {
      const { prompts, paused } = this.latest.value;
      const reached = this.told.value.prompts.map(keyOf);
      const isOpen = (key: string) => reached.includes(key) && !this.answered.value.includes(key);
      return paused ? [] : prompts.filter((prompt) => isOpen(keyOf(prompt)));
    });
    this.table = {
      get seats() {
        return seats.value;
      },
      scenery,
      view: computed(() => this.told.value.view),
      questions: this.questions,
      veiled: computed(() => this.latest.value.paused || this.cutOff.value || this.pausing.value),
      secondsLeft: () => this.clock.secondsLeft(),
      hint: computed(() => {
        const hint = this.hinted.value;
        const isFor = ({ seat, id }: Pick<Prompt, "seat" | "id">) =>
          seat === hint?.seat && id === hint.prompt;
        return hint && this.questions.value.some(isFor) ? hint : null;
      }),
      say: (text) => this.say(text),
      answer: async (question, action) => {
        const key = keyOf(question);
        if (this.answered.value.includes(key)) {
          return {
            type: "refused",
            id: null,
            reason: "stale",
            message: "",
            code: "stale",
            values: {},
          };
        }
        this.answered.value = [...this.answered.value, key];
        const refused = await ask({
          type: "act",
          seat: question.seat,
          prompt: question.id,
          action,
        });
        this.answered.value = this.answered.value.filter((other) => other !== key);
        return refused;
      },
    };
    this.ui = open(this.table);
    this.add(update);
  }

  add(update: Update): void {
    this.clock.set(update);
    this.latest.value = update;
    this.queue.push(update);
    if (!this.busy) void this.drain();
  }

  hearHint(hint: Hint): void {
    batch(() => {
      this.hinted.value = hint;
      if (this.table.hint.value) this.ui.onHint?.(hint);
    });
  }

  /** Forget what is still to be told. */
  skip(): void {
    this.queue = [];
  }

  say(text: string): void {
    const lines = this.lines.value;
    this.lines.value = [...lines.slice(-MOST_LINES), { id: (lines.at(-1)?.id ?? 0) + 1, text }];
  }

  private async drain(): Promise<void> {
    this.setBusy(true);
    for (let update = this.queue.shift(); update; update = this.queue.shift()) {
      for (const event of eventsOf(update)) {
        // A slip in an animation must not stop the game: the view puts everything right.
        await this.playEvent(event, update).catch(reportError);
      }
      this.arrive(update);
    }
    this.setBusy(false);
  }

  private setBusy(busy: boolean): void {
    this.busy = busy;
    document.documentElement.toggleAttribute("data-telling", busy);
  }

  private async playEvent(event: Shapes["event"], update: Update): Promise<void> {
    const text = this.ui.describe(event);
    if (text) this.say(text);
    this.onEvent?.(event);
    const news = this.ui.announce(event);
    if (news) speak(news);
    const { tempo } = this.latest.value;
    const behind = this.queue.flatMap(eventsOf).reduce((sum, later) => sum + later.ms * tempo, 0);
    await this.ui.playEvent(
      event,
      event.ms * tempo * (behind > MOST_BEHIND_MS ? 0.3 : 1),
      update.view,
    );
  }

  private arrive(update: Update): void {
    batch(() => {
      this.ui.settle(update.view);
      this.told.value = update;
    });
  }
}
