/** One page's stay at one table: it connects, loads the game's code, and passes updates on. */

import { computed, type Signal, signal } from "@preact/signals";
import { COVERS } from "../games/registry";
import type { Refused, Room, Welcome } from "../generated/protocol";
import type { Cover } from "../kit/game";
import { api, Problem } from "./api";
import { Link, type News } from "./link";
import { notify } from "./Notice";
import { goOnToTable } from "./route";
import { Telling } from "./telling";

export interface Opened {
  game: string;
  cover: Cover;
  telling: Telling;
  room: Signal<Room>;
}

export function coverOf(game: string): Cover {
  const cover = COVERS[game];
  if (!cover) throw new Problem("damaged", game);
  return cover;
}

export class Visit {
  readonly opened = signal<Opened | null>(null);
  /** Why the table cannot be shown at all. */
  readonly problem = signal<Problem | null>(null);
  readonly link: Link;
  private heard: Promise<void> = Promise.resolve();

  constructor(readonly id: string) {
    // One at a time, so that updates wait while the game's code is loading.
    this.link = new Link(api.socketAddress(id), (news) => {
      this.heard = this.heard.then(() => this.hear(news)).catch((cause) => this.fail(cause));
    });
  }

  private async hear(news: News): Promise<void> {
    const opened = this.opened.value;
    if (news.type === "refused") {
      this.hearRefusal(news);
    } else if (news.type === "update") {
      opened?.telling.add(news);
    } else if (news.type === "hint") {
      opened?.telling.hearHint(news);
    } else if (news.type === "room") {
      this.hearRoom(news);
    } else if (opened) {
      this.hearRoom(news.room);
      opened.telling.skip();
      opened.telling.add(news.update);
    } else {
      await this.open(news);
    }
  }

  private async open({ game, scenery, update, ...welcome }: Welcome): Promise<void> {
    const cover = coverOf(game);
    const { open } = await cover.load();
    const room = signal(welcome.room);
    const seats = computed(() => room.value.seats);
    const ask: Link["ask"] = (request) => this.link.ask(request);
    this.opened.value = {
      game,
      cover,
      room,
      telling: new Telling({ seats, scenery, update, ask }, open),
    };
  }

  private hearRoom(now: Room): void {
    const room = this.opened.value?.room;
    if (!room) return;
    if (now.rematch && now.rematch !== room.value.rematch) goOnToTable(now.rematch);
    room.value = now;
  }

  private hearRefusal({ reason, message }: Refused): void {
    const problem = new Problem(reason, message);
    const passes = reason === "not-saved" || reason === "too-fast";
    if (reason === "no-table" || !(this.opened.value || passes)) throw problem;
    // A stale answer lost a race, and the board itself shows what happened instead.
    if (reason !== "stale") notify(problem);
  }

  private fail(cause: unknown): void {
    if (!(cause instanceof Problem)) reportError(cause);
    this.problem.value = Problem.from(cause);
    this.link.close();
  }
}
