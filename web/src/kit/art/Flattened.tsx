/**
 * Drawings that the browser treats as one piece. Every shape on the page adds to the cost of each
 * frame in which anything moves, but not the shapes inside a marker. So these draw markers.
 */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Box } from "../geometry";

interface Extent {
  /** What it covers, for anything that measures it. Without this it measures as a point. */
  box?: Box;
}

/** Draws nothing until it is stamped. */
export function Stencil({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
      {children}
    </marker>
  );
}

export function Stamp({ of, box }: Extent & { of: string }) {
  const across = box ? `M${box.x} ${box.y}l${box.width} ${box.height}` : "";
  return <path d={`M0 0h0${across}`} stroke="none" marker-start={`url(#${of})`} />;
}

export function Flattened({ box, children }: Extent & { children: ComponentChildren }) {
  const id = useId();
  return (
    <>
      <Stencil id={id}>{children}</Stencil>
      <Stamp of={id} box={box} />
    </>
  );
}
