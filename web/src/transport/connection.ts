/** One page's connection to one table: it connects, loads the game's code, and passes updates on. */

import { computed, type Signal, signal } from "@preact/signals";
import { PREVIEWS } from "../games/registry";
import type { Refused, Room, Welcome } from "../generated/protocol";
import type { Preview } from "../kit/game";
import { EventQueue } from "./eventQueue";
import { followGroup } from "./group";
import { notify, Problem } from "./problem";
import { type News, TableSocket } from "./socket";

export interface Opened {
  game: string;
  preview: Preview;
  eventQueue: EventQueue;
  room: Signal<Room>;
  headStarts: number[];
}

export function previewOf(game: string): Preview {
  const preview = PREVIEWS[game];
  if (!preview) throw new Problem("damaged");
  return preview;
}

function tellOfBots(now: Room, before?: Room): void {
  const latest = now.notices.at(-1);
  if (latest && latest.message !== before?.notices.at(-1)?.message) notify(Problem.of(latest));
}

export class Connection {
  readonly opened = signal<Opened | null>(null);
  /** Why the table cannot be shown at all. */
  readonly problem = signal<Problem | null>(null);
  readonly socket: TableSocket;
  private heard: Promise<void> = Promise.resolve();

  constructor(readonly id: string) {
    // One at a time, so that updates wait while the game's code is loading.
    this.socket = new TableSocket(id, (news) => {
      this.heard = this.heard.then(() => this.hear(news)).catch((cause) => this.fail(cause));
    });
    this.socket.lost.subscribe((lost) => {
      const eventQueue = this.opened.peek()?.eventQueue;
      if (!eventQueue) return;
      eventQueue.cutOff.value = lost;
      if (lost) eventQueue.clock.stop();
    });
  }

  private async hear(news: News): Promise<void> {
    const opened = this.opened.value;
    if (this.mayBeLeftBehind(news) && (await followGroup(this.id).catch(notify))) {
      this.socket.close();
    } else if (news.type === "refused") {
      this.hearRefusal(news);
    } else if (news.type === "update") {
      opened?.eventQueue.add(news);
    } else if (news.type === "hint") {
      opened?.eventQueue.hearHint(news);
    } else if (news.type === "room") {
      this.hearRoom(news);
    } else if (opened) {
      this.hearRoom(news.room);
      opened.eventQueue.skip();
      opened.eventQueue.add(news.update);
    } else {
      await this.open(news);
    }
  }

  private mayBeLeftBehind(news: News): boolean {
    if (news.type === "welcome") return news.update.ending !== null;
    if (news.type === "room") return news.rematch !== this.opened.value?.room.value.rematch;
    return news.type === "refused" && news.reason === "no-table";
  }

  private async open({ game, scenery, update, ...welcome }: Welcome): Promise<void> {
    const preview = previewOf(game);
    const { open } = await preview.load();
    const room = signal(welcome.room);
    tellOfBots(welcome.room);
    const seats = computed(() => room.value.seats);
    const ask: TableSocket["ask"] = (request) => this.socket.ask(request);
    this.opened.value = {
      game,
      preview,
      headStarts: welcome.head_starts,
      room,
      eventQueue: new EventQueue({ seats, scenery, update, ask }, open),
    };
  }

  private hearRoom(now: Room): void {
    const room = this.opened.value?.room;
    tellOfBots(now, room?.value);
    if (room) room.value = now;
  }

  private hearRefusal(refused: Refused): void {
    const problem = Problem.of(refused);
    const { reason } = refused;
    const passes = reason === "not-saved" || reason === "too-fast";
    if (reason === "no-table" || !(this.opened.value || passes)) throw problem;
    // A stale answer lost a race, and the board itself shows what happened instead.
    if (reason !== "stale") notify(problem);
  }

  private fail(cause: unknown): void {
    if (!(cause instanceof Problem)) reportError(cause);
    this.problem.value = Problem.from(cause);
    this.socket.close();
  }
}
