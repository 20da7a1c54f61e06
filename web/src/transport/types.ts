/** One interface to the tables, whether a server runs them or a worker in this page. */

/** A line to one table. It drops what it is given while it cannot send. */
export interface Line {
  send(text: string): void;
  close(): void;
}

export interface Transport {
  /** Asks one of the routes under /api. */
  call(method: string, path: string, body?: string | Blob): Promise<Response>;
  /** After `close`, neither listener is called. */
  connect(table: string, hear: (text: string) => void, onLost: () => void): Line;
  /** Whether a line that stays silent may be dead, and not only busy. */
  diesSilently: boolean;
}
