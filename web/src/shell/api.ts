import type { GameOnOffer, NewTable, Refused, TableCard } from "../generated/protocol";
import type { Trouble } from "./words";

export class Problem extends Error {
  constructor(
    readonly reason: Trouble,
    detail = "",
  ) {
    super(detail);
  }

  static from(cause: unknown): Problem {
    return cause instanceof Problem ? cause : new Problem("unreachable");
  }
}

async function call(method: string, path: string, body?: NewTable): Promise<Response> {
  const response = await fetch(`/api/${path}`, { method, body: body && JSON.stringify(body) });
  if (response.ok) return response;
  const refused: Refused = await response.json();
  throw new Problem(refused.reason, refused.message);
}

export const api = {
  games: async (): Promise<GameOnOffer[]> => (await call("GET", "games")).json(),
  tables: async (): Promise<TableCard[]> => (await call("GET", "tables")).json(),
  create: async (wish: NewTable): Promise<TableCard> => (await call("POST", "tables", wish)).json(),
  rematch: async (id: string): Promise<TableCard> =>
    (await call("POST", `tables/${id}/rematch`)).json(),
  delete: async (id: string): Promise<string> => (await call("DELETE", `tables/${id}`)).text(),
  recordAddress: (id: string): string => `/api/tables/${id}/record`,
  socketAddress: (id: string): string =>
    `${location.origin.replace(/^http/, "ws")}/api/tables/${id}/socket`,
};
