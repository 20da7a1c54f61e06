/** The socket to one table. It heals itself, and resends whatever was not acknowledged. */

import { signal } from "@preact/signals";
import type {
  Act,
  Pause,
  Refused,
  SetSpeed,
  Undo,
  Update,
  Welcome,
  Shapes as Wire,
} from "../generated/protocol";

const BEAT_MS = 1000;
/** A socket can look open and be dead, so this many beats with no answer replace it. */
const MOST_SILENT_BEATS = 4;
const RETRY_MS = 500;

type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type Request = WithoutId<Act | Undo | Pause | SetSpeed>;

// Plain http on a home network has no `crypto.randomUUID`.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Link {
  readonly lost = signal(false);
  private socket: WebSocket | undefined;
  private silentBeats = 0;
  private retry = 0;
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);
  private readonly unanswered = new Map<
    string,
    { text: string; settle(refused: Refused | null): void }
  >();

  constructor(
    private readonly address: string,
    private readonly hear: (message: Welcome | Update | Refused) => void,
  ) {
    this.connect();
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
    this.hangUp();
  }

  private connect(): void {
    this.silentBeats = 0;
    this.socket = new WebSocket(this.address);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.reconnect();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private reconnect(): void {
    this.hangUp();
    this.lost.value = true;
    this.retry = setTimeout(() => this.connect(), RETRY_MS);
  }

  private beat(): void {
    if (!this.socket) return;
    this.silentBeats += 1;
    if (this.silentBeats > MOST_SILENT_BEATS) this.reconnect();
    else this.send(JSON.stringify({ type: "ping" } satisfies Wire["from_page"]));
  }

  private send(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  private receive(message: Wire["to_page"]): void {
    this.silentBeats = 0;
    if (message.type === "welcome") {
      this.lost.value = false;
      for (const { text } of this.unanswered.values()) this.send(text);
    }
    if ((message.type === "done" || message.type === "refused") && message.id !== null) {
      this.unanswered.get(message.id)?.settle(message.type === "done" ? null : message);
      this.unanswered.delete(message.id);
    }
    if (message.type !== "done" && message.type !== "pong") this.hear(message);
  }
}
