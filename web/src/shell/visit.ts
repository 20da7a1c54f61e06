/** One page's stay at one table: it connects, loads the game's code, and passes updates on. */

import { signal } from "@preact/signals";
import { COVERS } from "../games/registry";
import type { Refused, Update, Welcome } from "../generated/protocol";
import type { Cover } from "../kit/game";
import { api, Problem } from "./api";
import { Link } from "./link";
import { notify } from "./Notice";
import { Telling } from "./telling";

export class Visit {
  readonly opened = signal<{ cover: Cover; telling: Telling } | null>(null);
  /** Why the table cannot be shown at all. */
  readonly problem = signal<Problem | null>(null);
  readonly link: Link;
  private heard: Promise<void> = Promise.resolve();

  constructor(readonly id: string) {
    // One at a time, so that updates wait while the game's code is loading.
    this.link = new Link(api.socketAddress(id), (message) => {
      this.heard = this.heard.then(() => this.hear(message)).catch((cause) => this.fail(cause));
    });
  }

  private async hear(message: Welcome | Update | Refused): Promise<void> {
    const telling = this.opened.value?.telling;
    if (message.type === "refused") {
      const problem = new Problem(message.reason, message.message);
      if (message.reason === "no-table" || !telling) throw problem;
      // A stale answer lost a race, and the board itself shows what happened instead.
      if (message.reason !== "stale") notify(problem);
    } else if (message.type === "update") {
      telling?.add(message);
    } else if (telling) {
      telling.skip();
      telling.add(message.update);
    } else {
      const cover = COVERS[message.game];
      if (!cover) throw new Problem("damaged", message.game);
      const { open } = await cover.load();
      this.opened.value = { cover, telling: new Telling(message, this.link, open) };
    }
  }

  private fail(cause: unknown): void {
    if (!(cause instanceof Problem)) reportError(cause);
    this.problem.value = Problem.from(cause);
    this.link.close();
  }
}
