import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Box } from "./geometry";

interface Props {
  /** What it covers, for anything that measures it. Without this it measures as a point. */
  box?: Box;
  children: ComponentChildren;
}

/**
 * A drawing that the browser treats as one piece. Every shape on the page adds to the cost of each
 * frame in which anything moves, but not the shapes inside a marker. So this draws one marker.
 */
export function Flat({ box, children }: Props) {
  const id = useId();
  const extent = box ? `M${box.x} ${box.y}l${box.width} ${box.height}` : "";
  return (
    <>
      <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
        {children}
      </marker>
      <path d={`M0 0h0${extent}`} stroke="none" marker-start={`url(#${id})`} />
    </>
  );
}
