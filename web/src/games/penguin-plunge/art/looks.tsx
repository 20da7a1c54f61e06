/** What tells one family of penguins from another without colour: an emblem and a silhouette. */

import { shade, tint } from "../../../kit/art/paint";
import type { Skin } from "../../../kit/art/skin";

const EMBLEMS = [
  "M0-10l3 6.2 6.8 1-4.9 4.8 1.2 6.8L0 5.6l-6.1 3.2 1.2-6.8-4.9-4.8 6.8-1z",
  "M0 9C-15-1-7-13 0-5 7-13 15-1 0 9z",
  "M0-9l10 17h-20z",
  "M4-9a9.5 9.5 0 1 0 5 13A8 8 0 0 1 4-9z",
];

/** A shape about 20 across, about the origin. */
export function Emblem({ look }: { look: number }) {
  return <path d={EMBLEMS[look]} fill="#fff" stroke="#fff" stroke-width="1.5" />;
}

/** Ear muffs, a crest, plaits or a bow, for a head of radius 26 about the origin. */
export function Trim({ look, paint }: Skin) {
  const pale = tint(paint, 0.45);
  const bothSides = (side: preact.ComponentChildren) => (
    <>
      {side}
      <g transform="scale(-1 1)">{side}</g>
    </>
  );
  switch (look) {
    case 0:
      return bothSides(<ellipse cx="28" cy="0" rx="8.5" ry="10.5" fill={pale} />);
    case 1:
      return bothSides(<path d="M21-11l17-12-4 11 11-2-9 9 7 5-19 2z" fill={paint} />);
    case 2:
      return bothSides(
        <>
          <path d="M31 6q6 4 6 11" fill="none" />
          <path d="M20-14q13 0 13 13 0 9-5 9t-6-9z" fill={paint} />
          <circle cx="38" cy="19" r="5.5" fill={pale} />
        </>,
      );
    default:
      return (
        <g transform="translate(24 -15) rotate(38)">
          {bothSides(<path d="M0 0l14-10q6 10 0 20z" fill={pale} />)}
          <circle r="4.5" fill={shade(paint, 0.1)} />
        </g>
      );
  }
}
