import { INK, outlined } from "../../../kit/art/paint";
import { BEAK, CORAL } from "./palette";

/** One fish of a head start, filling (-50, -50) to (50, 50). */
export function Snack() {
  return (
    <g {...outlined(5)} transform="rotate(-14)">
      <path d="M-20 0l-26-24q7 24 0 48zM-6-22q8-20 26-6zM-2 22q6 16 20 6z" fill={CORAL} />
      <path d="M-28 0q16-30 42-28Q40-24 48 0 40 24 14 28-12 30-28 0z" fill={BEAK} />
      <path d="M8-14q-8 14 0 28" fill="none" stroke-width="4" />
      <circle cx="27" cy="-6" r="5.5" fill={INK} stroke="none" />
    </g>
  );
}
