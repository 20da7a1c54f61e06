import { outlined } from "../../../kit/art/paint";
import { between, type Point, wobble } from "../../../kit/geometry";
import { ICE, ICE_EDGE } from "./palette";

interface Props {
  rx: number;
  ry: number;
  seed: number;
  top?: string;
}

const CORNERS = 6;

/** A broken-off shape with softened corners. */
function slab(rx: number, ry: number, seed: number): string {
  const corner = (index: number): Point => {
    const n = index % CORNERS;
    const angle = ((n + wobble(seed) + 0.45 * wobble(seed + n * 3)) / CORNERS) * 2 * Math.PI;
    const reach = 1.1 + 0.12 * wobble(seed * 7 + n);
    return { x: Math.cos(angle) * rx * reach, y: Math.sin(angle) * ry * reach };
  };
  const text = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const turns = Array.from({ length: CORNERS }, (_, n) => {
    const [before, here, after] = [corner(n), corner(n + 1), corner(n + 2)];
    return `${text(between(here, before, 0.24))}Q${text(here)} ${text(between(here, after, 0.24))}`;
  });
  return `M${turns.join("L")}z`;
}

/** A slab of floating ice, with its top about the origin. */
export function Floe({ rx, ry, seed, top = "#fff" }: Props) {
  const shape = slab(rx, ry, seed);
  return (
    <g {...outlined(2.5, ICE_EDGE)}>
      <path
        d={shape}
        transform="translate(0 9) scale(1.1)"
        fill="#fff"
        opacity="0.35"
        stroke="none"
      />
      <path d={shape} transform="translate(0 7)" fill={ICE} />
      <path d={shape} fill={top} />
    </g>
  );
}
