/**
 * The browser's store, for src/tidebox/browser/store.py. It is a stored format: change it only by
 * raising the version, with an upgrade. An entry's key is its table and number, so that of two
 * tabs only one can write it.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const VERSION = 2;

interface Card {
  id: string;
  round: { group: string; number: number };
  summary: { winners: number[] | null };
  played_at: number;
}

interface Schema extends DBSchema {
  cards: { key: string; value: Card; indexes: { round: [string, number] } };
  headers: { key: string; value: { id: string } };
  entries: { key: [string, number]; value: string };
  boards: { key: string; value: { id: string } };
}

/** Tells the other tabs which table has changed, and whether it is deleted. */
export const otherTabs = new BroadcastChannel("tidebox");
let opened: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("tidebox", VERSION, {
    upgrade(store, from) {
      if (from < 1) {
        store
          .createObjectStore("cards", { keyPath: "id" })
          .createIndex("round", ["round.group", "round.number"], { unique: true });
        store.createObjectStore("headers", { keyPath: "id" });
        store.createObjectStore("entries");
      }
      if (from < 2) store.createObjectStore("boards", { keyPath: "id" });
    },
    blocking: letGo,
    terminated: letGo,
  });
  return opened;
}

/** Safari drops the connection of a page that has slept, so the next try makes a new one. */
function letGo(): void {
  void opened?.then((old) => old.close()).catch(() => undefined);
  opened = undefined;
}

const begin = async () =>
  (await database()).transaction(["cards", "headers", "entries", "boards"], "readwrite", {
    durability: "strict",
  });
type Writing = Awaited<ReturnType<typeof begin>>;

/** All or nothing, and on the disk before it answers. False if a key was taken. */
async function write(id: string, work: (writing: Writing) => Promise<unknown>, isDelete = false) {
  const writing = await begin();
  try {
    // Its failure is heard below, but that of a request says more.
    writing.done.catch(() => undefined);
    if ((await work(writing)) === undefined) return undefined;
    await writing.done;
  } catch (cause) {
    // A failed request ends its transaction, but an error thrown between requests does not.
    await Promise.allSettled([(async () => writing.abort())(), writing.done]);
    const names = [(cause as Error).name, writing.error?.name];
    if (names.includes("ConstraintError")) return false;
    throw names[0] === "AbortError" ? (writing.error ?? cause) : cause;
  }
  otherTabs.postMessage([id, isDelete]);
  return true;
}

const logOf = (id: string, after: number) => IDBKeyRange.bound([id, after + 1], [id, Infinity]);
const added = (writing: Writing, id: string, first: number, log: string[]) =>
  log.map((text, index) => writing.objectStore("entries").add(text, [id, first + index]));

/** Each gives `undefined` for a table that is not there. */
const OPERATIONS = {
  cards: async () => (await database()).getAll("cards"),
  card: async (id: string) => (await database()).get("cards", id),
  header: async (id: string) => (await database()).get("headers", id),
  log: async (id: string, after: number) => (await database()).getAll("entries", logOf(id, after)),

  add: ({ card, header, log }: { card: Card; header: { id: string }; log: string[] }) =>
    write(card.id, (writing) =>
      Promise.all([
        writing.objectStore("cards").add(card),
        writing.objectStore("headers").add(header),
        ...added(writing, card.id, 1, log),
      ]),
    ),

  extend: (id: string, first: number, log: string[], news: Card["summary"] | null, now: number) =>
    write(id, async (writing) => {
      const card = await writing.objectStore("cards").get(id);
      if (!card) return undefined;
      const played_at = card.summary.winners ? card.played_at : now;
      return Promise.all([
        ...added(writing, id, first, log),
        writing.objectStore("cards").put({ ...card, summary: news ?? card.summary, played_at }),
      ]);
    }),

  remove: (id: string) =>
    write(
      id,
      (writing) =>
        Promise.all([
          writing.objectStore("cards").delete(id),
          writing.objectStore("headers").delete(id),
          writing.objectStore("entries").delete(logOf(id, 0)),
        ]),
      true,
    ),

  boards: async () => (await database()).getAll("boards"),
  board: async (id: string) => (await (await database()).get("boards", id)) ?? null,

  keepBoard: async (board: { id: string }, most: number | null) =>
    (await write(board.id, async (writing) => {
      const boards = writing.objectStore("boards");
      const ids = await boards.getAllKeys();
      return ids.includes(board.id) || ids.length < (most ?? Infinity)
        ? boards.put(board)
        : undefined;
    })) ?? false,

  removeBoard: (id: string) =>
    write(id, (writing) => Promise.all([writing.objectStore("boards").delete(id)])),
};

export async function operate(request: string): Promise<string> {
  const [name, ...given] = JSON.parse(request) as [keyof typeof OPERATIONS, ...never[]];
  const operation: (...given: never[]) => Promise<unknown> = OPERATIONS[name];
  try {
    return JSON.stringify({ result: await operation(...given) });
  } catch (cause) {
    letGo();
    return JSON.stringify({ failure: (cause as Error).name });
  }
}
