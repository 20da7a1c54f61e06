import type { CheckedDraft, ReadDraft } from "../generated/protocol";
import { call } from "../transport/api";
import type { Mapping } from "./mapping";

export const drafts = {
  read: async (file: Blob | string): Promise<ReadDraft> =>
    (await call("POST", "drafts/read", file)).json(),
  check: async (board: Mapping): Promise<CheckedDraft> =>
    (await call("POST", "drafts/check", JSON.stringify(board))).json(),
  write: async (board: Mapping): Promise<string> =>
    (await call("POST", "drafts/write", JSON.stringify(board))).text(),
};
