/** How one colour's figures are drawn. `look` picks a shape that no other on the board has. */
export interface Family {
  look: number;
  paint: string;
}

/** A colour's look is its place in the board's list, so its name may be anything. */
export function familyIn(colours: { name: string; paint: string }[], colour: string): Family {
  const look = colours.findIndex(({ name }) => name === colour);
  return { look, paint: colours[look]?.paint ?? "#ffffff" };
}
