import type { Refused } from "../../generated/protocol";

/** A refusal's code, or something that only the page can know. */
export type Trouble =
  | Refused["code"]
  | "unreachable"
  | "record-twice"
  | "store-forbidden"
  | "draft-not-kept"
  | "not-downloaded"
  | "engine-stopped"
  | "needs-https"
  | "too-old";
export type Values = Refused["values"];
export type Sentences = Record<Trouble, string | ((values: Values) => string)>;

/** The place in a board file that a sentence is about. The top of the file has no name. */
export const at = (where: unknown): string => (where ? `${where}: ` : "");
