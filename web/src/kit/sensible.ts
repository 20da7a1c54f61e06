import type { Choice, Question } from "./game";

/** The choices that the guide may point at, the best first. The server says which they are. */
export const sensibleIn = <Meaning>({ choices, sensible }: Question<Meaning>): Choice<Meaning>[] =>
  sensible.flatMap((action) => choices.find((choice) => choice.action === action) ?? []);
