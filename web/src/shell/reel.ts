/** A finished game to step through. Its frames are fetched as they are needed. */

import { signal } from "@preact/signals";
import type { Frame, Replay, SeatNow, Update } from "../generated/protocol";
import type { Cover, Shapes, Show, Table } from "../kit/game";
import { api } from "./api";
import { notify } from "./Notice";
import { Telling } from "./telling";
import { coverOf } from "./visit";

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
  ending: null,
});

export class Reel {
  readonly position = signal(0);
  readonly playing = signal(false);
  readonly last: number;
  readonly telling: Telling;
  private readonly frames: (Frame | undefined)[];

  static async load(id: string): Promise<Reel> {
    const replay = await api.replay(id, 0);
    const cover = coverOf(replay.game);
    return new Reel(id, cover, replay, (await cover.load()).open);
  }

  private constructor(
    private readonly id: string,
    readonly cover: Cover,
    { seats, scenery, frames, length }: Replay,
    open: (table: Table<Shapes>) => Show<Shapes>,
  ) {
    this.frames = frames;
    this.last = length - 1;
    const source = {
      seats: signal(seats.map((seat): SeatNow => ({ ...seat, holder: "elsewhere" }))),
      scenery,
      update: asUpdate(0, frames[0] ?? { view: null, events: [] }),
      ask: async () => null,
    };
    this.telling = new Telling(source, open);
    this.telling.told.subscribe(({ version }) => {
      if (this.playing.peek() && version === this.position.peek()) setTimeout(() => this.playOn());
    });
  }

  /** One step on is acted out. Any other is a cut. */
  async goTo(wanted: number): Promise<void> {
    const position = Math.max(0, Math.min(this.last, wanted));
    const onwards = position === this.position.value + 1;
    this.position.value = position;
    const frame = await this.frame(position);
    if (!frame || this.position.value !== position) return;
    this.telling.skip();
    this.telling.add(asUpdate(position, onwards ? frame : { ...frame, events: [] }));
  }

  play(playing: boolean): void {
    this.playing.value = playing;
    if (playing && this.position.value === this.last) void this.goTo(0);
    else this.playOn();
  }

  private playOn(): void {
    if (this.position.value === this.last) this.playing.value = false;
    if (this.playing.value) void this.goTo(this.position.value + 1);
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
