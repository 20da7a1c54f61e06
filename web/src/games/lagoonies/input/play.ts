import type { Shapes } from "../../../generated/lagoonies";
import type { Table } from "../../../kit/game";
import type { Sprites } from "../animation/sprites";
import type { FishingInput } from "./fishingInput";
import type { Peering } from "./peering";
import type { RaceInput } from "./raceInput";

/** One table, its picture, and the hands of those who play at this device. */
export interface Play {
  table: Table<Shapes>;
  sprites: Sprites;
  race: RaceInput;
  fishing: FishingInput;
  peering: Peering;
}

type Meaning = Shapes["choice"];

/** The choices of one kind that are on offer now, each with its question. */
export function offered<K extends Meaning["kind"]>(table: Table<Shapes>, kind: K) {
  return table.questions.value.flatMap((question) =>
    question.choices.flatMap(({ action, meaning }) =>
      meaning.kind === kind ? { question, action, meaning: meaning as Meaning & { kind: K } } : [],
    ),
  );
}
