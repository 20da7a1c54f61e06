import type { ComponentChildren } from "preact";
import type { Point } from "../../../kit/geometry";

interface Props extends Partial<Point> {
  scale?: number;
  /** Faded out, at no cost to draw. */
  gone?: boolean;
  ms: number;
  children: ComponentChildren;
}

/** Takes `ms` to get to each new place. The browser does the moving, so no script runs a frame. */
export function Glide({ x = 0, y = 0, scale = 1, gone, ms, children }: Props) {
  const style = {
    // Even a transform that changes nothing costs time in every frame.
    transform: x || y || scale !== 1 ? `translate(${x}px, ${y}px) scale(${scale})` : "none",
    opacity: gone ? 0 : 1,
    transitionDuration: `${ms}ms`,
  };
  return (
    <g class="sea-glide" style={style}>
      {children}
    </g>
  );
}
