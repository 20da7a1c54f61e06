import { transport } from "#transport";
import type {
  GameOnOffer,
  Invitation,
  LevelChange,
  NewTable,
  OpenedRecord,
  Replay,
  Shelf,
  StepChange,
  Way,
} from "../generated/protocol";
import { Problem } from "./problem";

export type Evening = StepChange | LevelChange;

export async function call(method: string, path: string, body?: string | Blob): Promise<Response> {
  // A photograph that is picked by mistake stays on the device.
  if (body instanceof Blob && body.type.startsWith("image/")) throw new Problem("file-picture");
  const response = await transport.call(method, path, body);
  if (response.ok) return response;
  throw Problem.of(await response.json());
}

const get = async <T>(path: string): Promise<T> => (await call("GET", path)).json();
const post = async (path: string, body?: string | Blob): Promise<Way> =>
  (await call("POST", path, body)).json();

export const api = {
  games: () => get<GameOnOffer[]>("games"),
  shelf: (start: number, most: number) => get<Shelf>(`shelf/${start}/${most}`),
  invitation: (id: string) => get<Invitation>(`tables/${id}/invitation`),
  replay: (id: string, start: number) => get<Replay>(`tables/${id}/replay/${start}`),
  checkBoard: async (file: File): Promise<GameOnOffer> =>
    (await call("POST", "boards", file)).json(),
  scenery: async (wish: NewTable): Promise<unknown> =>
    (await call("POST", "scenery", JSON.stringify(wish))).json(),
  create: (wish: NewTable) => post("tables", JSON.stringify(wish)),
  join: (code: string) => post("join", JSON.stringify({ code })),
  /** Null for the static site's file of all games, which go onto the shelf. */
  openRecord: async (file: File): Promise<OpenedRecord | null> =>
    (await call("POST", "records", file)).json(),
  rematch: (id: string) => post(`tables/${id}/rematch`),
  evening: (id: string) => get<Evening | null>(`tables/${id}/evening`),
  evenRematch: (id: string) => post(`tables/${id}/evening`),
  present: (id: string) => get<Way | null>(`tables/${id}/present`),
  follow: (id: string): Promise<Way | null> => post(`tables/${id}/follow`),
  showKey: async (key: string): Promise<string> => (await call("POST", "owner", key)).text(),
  forgetKey: async (): Promise<string> => (await call("DELETE", "owner")).text(),
  delete: async (id: string): Promise<string> => (await call("DELETE", `tables/${id}`)).text(),
  record: async (id: string): Promise<string> => (await call("GET", `tables/${id}/record`)).text(),
};
