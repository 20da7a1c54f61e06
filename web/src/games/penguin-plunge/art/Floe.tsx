import { blob } from "../../../kit/geometry";
import { outlined } from "../../../kit/paint";
import { ICE, ICE_EDGE } from "./palette";

interface Props {
  rx: number;
  ry: number;
  seed: number;
  top?: string;
}

/** A slab of floating ice, with its top about the origin. */
export function Floe({ rx, ry, seed, top = "#fff" }: Props) {
  const shape = blob(rx, ry, seed, 7, 0.16);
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
