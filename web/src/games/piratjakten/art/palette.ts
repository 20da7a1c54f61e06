/** From the top of the sky down to the horizon. */
export const DUSK = ["#463a7c", "#5f448c", "#8a529a", "#c2649a", "#ee8488", "#ffb27a"];
export const NIGHT = "#463a7c";
/** From the horizon to the front. */
export const SEA = ["#4f8fbd", "#3c7cb0", "#306aa0", "#28588c"];
export const FOAM = "#d9f1fb";
export const SAND = "#f6d795";
export const HULL = "#7d4631";
export const WALL = "#b47648";
export const DEEP_WALL = "#765166";
export const DECK = "#edb877";
export const PALE_WOOD = "#fbe0ae";
export const TIMBER = "#8f5535";
export const ROPE = "#f0d39a";
export const CANVAS = "#ffe9cf";
export const RED = "#e2483d";
export const GOLD = "#ffcb3d";
export const OLD_GOLD = "#d9941f";
export const SILVER = "#e6ecf6";
export const STEEL = "#97a5c0";
export const IRON = "#5c6382";
export const PITCH = "#38304f";
export const PAPER = "#fff8e8";
export const LAMP = "#ffe98a";
/** The pieces are the team's, so what can be tapped is lit alike on every turn. */
export const LIGHT = "#5fe08a";
export const LEAF = "#45b06f";
