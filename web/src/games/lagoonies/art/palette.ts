/** The water, from the surface down. */
export const SHALLOWS = "#2a7fc0";
export const WATER = "#1b559c";
export const DEPTHS = "#153a7a";
export const ABYSS = "#0b1f47";
/** The large disc that the tiles lie on, and the fish printed on it. */
export const DISC = "#0b3f68";
export const PRINT = "#17628c";
export const GLOW = "#8ff3e8";

export const ROCK = "#7b76c2";
export const WEED = "#2fbfa6";
export const CORAL = "#ff8fb8";
export const SAND = "#ffe6b0";
export const GOLD = "#ffc53d";

/** Every ghost wears the same three colours, so that only its shape tells it from the others. */
export const SHEET = "#eefff6";
export const MINT = "#aeeed9";
export const FRILL = "#ff9ec7";

export const TILE = "#3a9fd0";
export const KRAKEN = "#b17cf0";
