/** The outline of every character and button. */
export const INK = "#43324a";

function blend(from: string, to: string, amount: number): string {
  const channel = (hex: string, n: number) => Number.parseInt(hex.slice(1 + 2 * n, 3 + 2 * n), 16);
  const mixed = [0, 1, 2].map((n) =>
    Math.round(channel(from, n) * (1 - amount) + channel(to, n) * amount),
  );
  return `rgb(${mixed.join(" ")})`;
}

/** A darker `#rrggbb`, for shadows. */
export const shade = (paint: string, amount = 0.25): string => blend(paint, INK, amount);

/** A lighter `#rrggbb`, for highlights. */
export const tint = (paint: string, amount = 0.5): string => blend(paint, "#ffffff", amount);

/** Spread on a group to outline all that is in it. */
export const outlined = (width = 3, stroke = INK) =>
  ({
    stroke,
    "stroke-width": width,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  }) as const;
