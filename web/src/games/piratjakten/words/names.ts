import type { Gear } from "../../../generated/piratjakten";
import { listed, plural } from "../../../kit/language";

const NAMES = ["Alva", "Ben", "Cleo", "Dino", "Emi", "Finn"];

/** The pieces have the same names in every language. */
export const nameOf = (piece: number): string => NAMES[piece] ?? "";

export type Side = "left" | "right";

/** Lists gear from each kind's singular and plural: "1 lantern and 2 nets". */
export const counted = (forms: Record<keyof Gear, [string, string]>) => (gear: Gear) =>
  listed(
    (Object.keys(forms) as (keyof Gear)[])
      .filter((kind) => gear[kind] > 0)
      .map((kind) => plural(gear[kind], ...forms[kind])),
  );
