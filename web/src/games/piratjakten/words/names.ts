const NAMES = ["Alva", "Ben", "Cleo", "Dino", "Emi", "Finn"];

/** The pieces have the same names in every language. */
export const nameOf = (piece: number): string => NAMES[piece] ?? "";

export type Side = "left" | "right";
