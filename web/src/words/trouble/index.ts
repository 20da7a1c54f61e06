import { catalogue } from "../../kit/language";
import { de } from "./de";
import { en } from "./en";
import { sv } from "./sv";
import type { Trouble, Values } from "./types";

const sentences = catalogue({ en, de, sv });

export function sentenceFor(code: Trouble, values: Values): string {
  const sentence = sentences[code];
  return typeof sentence === "string" ? sentence : sentence(values);
}
