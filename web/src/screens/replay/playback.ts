/** A finished game to step through. Its frames are fetched as they are needed. */

import { signal } from "@preact/signals";
import type { Ending, Frame, Replay, Seat, SeatNow, Update } from "../../generated/protocol";
import type { GameUi, Preview, Shapes, Table } from "../../kit/game";
import { api } from "../../transport/api";
import { previewOf } from "../../transport/connection";
import { EventQueue } from "../../transport/eventQueue";
import { notify } from "../../transport/problem";

/** A fetch starts this many frames early, since people also step backwards. */
const LOOK_BACK = 30;

const asUpdate = (version: number, { view, events }: Frame): Update => ({
  type: "update",
  version,
  view,
  events,
  prompts: [],
  undo: null,
  paused: false,
  speed: "normal",
  tempo: 1,
  seconds_left: null,
  waiting: false,
  ending: null,
});

export class Playback {
  readonly position = signal(0);
  readonly playing = signal(false);
  readonly last: number;
  readonly seats: Seat[];
  readonly ending: Ending | null;
  readonly eventQueue: EventQueue;
  private readonly frames: (Frame | undefined)[];
  private held = false;
  private fetching: Promise<unknown> = Promise.resolve();

  static async load(id: string): Promise<Playback> {
    const replay = await api.replay(id, 0);
    const preview = previewOf(replay.game);
    return new Playback(id, preview, replay, (await preview.load()).open);
  }

  private constructor(
    private readonly id: string,
    readonly preview: Preview,
    { seats, scenery, frames, length, ending }: Replay,
    open: (table: Table<Shapes>) => GameUi<Shapes>,
  ) {
    this.frames = frames;
    this.seats = seats;
    this.ending = ending;
    this.last = length - 1;
    const source = {
      seats: signal(seats.map((seat): SeatNow => ({ ...seat, holder: "elsewhere" }))),
      scenery,
      update: asUpdate(0, frames[0] ?? { view: null, events: [] }),
      ask: async () => null,
    };
    this.eventQueue = new EventQueue(source, open);
    this.eventQueue.told.subscribe(({ version }) => {
      if (this.playing.peek() && version === this.position.peek()) setTimeout(() => this.playOn());
    });
  }

  /** One step on is acted out. Any other is a cut. */
  async goTo(wanted: number): Promise<void> {
    const position = Math.max(0, Math.min(this.last, wanted));
    const onwards = position === this.position.value + 1;
    this.position.value = position;
    // One fetch at a time, because a dragged slider passes many positions that nobody will see.
    const fetched = this.fetching.then(() =>
      this.position.value === position ? this.frame(position) : undefined,
    );
    this.fetching = fetched;
    const frame = await fetched;
    if (!frame || this.position.value !== position) return;
    this.eventQueue.skip();
    this.eventQueue.add(asUpdate(position, onwards ? frame : { ...frame, events: [] }));
  }

  step(by: number): void {
    void this.goTo(this.position.value + by);
  }

  /** Play waits while a finger has the slider. */
  hold(held: boolean): void {
    this.held = held;
    if (this.eventQueue.told.value.version === this.position.value) this.playOn();
  }

  play(playing: boolean): void {
    this.playing.value = playing;
    if (playing && this.position.value === this.last) void this.goTo(0);
    else this.playOn();
  }

  private playOn(): void {
    if (this.held) return;
    if (this.position.value === this.last) this.playing.value = false;
    if (this.playing.value) this.step(1);
  }

  private async frame(position: number): Promise<Frame | undefined> {
    if (!this.frames[position]) {
      const start = Math.max(0, position - LOOK_BACK);
      const more = await api.replay(this.id, start).catch(notify);
      for (const [n, frame] of (more?.frames ?? []).entries()) this.frames[start + n] = frame;
      if (!more) this.playing.value = false;
    }
    return this.frames[position];
  }
}
