/** The line to one table. It heals itself, and resends whatever was not acknowledged. */

import { signal } from "@preact/signals";
import { transport } from "#transport";
import type { Hint, Refused, Room, Update, Welcome, Shapes as Wire } from "../generated/protocol";
import type { Line } from "./types";

const BEAT_MS = 500;
/** This often the server is asked for a sign of life, and told whether the page is on a screen. */
const PING_EVERY = 2;
/** A socket can look open and be dead. These beats replace it, within 3 s of a network's return. */
const GIVE_UP_AFTER = 5;

type WithoutId<T> = T extends { id: string } ? Omit<T, "id"> : never;
export type Request = WithoutId<Wire["from_page"]>;
export type News = Welcome | Update | Room | Hint | Refused;

// Plain http on a home network has no `crypto.randomUUID`.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class TableSocket {
  readonly lost = signal(false);
  private line: Line | undefined;
  private beats = 0;
  private silentBeats = 0;
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);
  private readonly unanswered = new Map<
    string,
    { text: string; settle(refused: Refused | null): void }
  >();

  constructor(
    private readonly table: string,
    private readonly hear: (news: News) => void,
  ) {
    this.connect();
    document.addEventListener("visibilitychange", this.ping);
  }

  /** Gives the refusal, or null once the request is saved. */
  ask(request: Request): Promise<Refused | null> {
    const id = newId();
    const text = JSON.stringify({ ...request, id });
    this.send(text);
    return new Promise((settle) => this.unanswered.set(id, { text, settle }));
  }

  close(): void {
    clearInterval(this.heart);
    document.removeEventListener("visibilitychange", this.ping);
    this.hangUp();
  }

  private connect(): void {
    this.silentBeats = 0;
    this.line = transport.connect(
      this.table,
      (text) => this.receive(JSON.parse(text)),
      () => this.lose(),
    );
  }

  private hangUp(): void {
    this.line?.close();
    this.line = undefined;
  }

  private lose(): void {
    this.hangUp();
    this.lost.value = true;
  }

  private beat(): void {
    this.silentBeats += 1;
    if (transport.diesSilently && this.silentBeats >= GIVE_UP_AFTER) this.lose();
    if (!this.line) this.connect();
    else if (++this.beats % PING_EVERY === 0) this.ping();
  }

  private readonly ping = () => this.sign({ type: "ping", looking: !document.hidden });

  private sign(message: Wire["from_page"]): void {
    this.send(JSON.stringify(message));
  }

  private send(text: string): void {
    this.line?.send(text);
  }

  private receive(message: Wire["to_page"]): void {
    this.silentBeats = 0;
    if (message.type === "welcome") {
      this.lost.value = false;
      this.ping();
      for (const { text } of this.unanswered.values()) this.send(text);
    }
    if ((message.type === "done" || message.type === "refused") && message.id !== null) {
      this.unanswered.get(message.id)?.settle(message.type === "done" ? null : message);
      this.unanswered.delete(message.id);
    }
    if (message.type === "probe") this.sign({ type: "echo" });
    else if (message.type !== "done" && message.type !== "pong") this.hear(message);
  }
}
