/** How one colour's figures are drawn. `look` picks a shape that no other on the board has. */
export interface Skin {
  look: number;
  paint: string;
}

/** A colour's look is its place in the board's list, so its name may be anything. */
export function skinIn(colours: { name: string; paint: string }[], colour: string): Skin {
  const look = colours.findIndex(({ name }) => name === colour);
  return { look, paint: colours[look]?.paint ?? "#ffffff" };
}
