/** The part of a drawing that shows: pan and zoom. */

import { computed, signal } from "@preact/signals";
import { type Box, boxAround, clamp, type Point } from "../../kit/geometry";
import type { Things } from "./things";

/** The long side of a photograph, or of an empty sheet, in a board's units. */
const SHEET = 1400;
/** The row of buttons along the bottom, in pixels. */
const BUTTONS_PX = 54;
const [MOST_IN, MOST_OUT] = [12, 3];

export function sheetFor(picture: { width: number; height: number } | null): Box {
  const { width, height } = picture ?? { width: 6, height: 5 };
  const scale = SHEET / Math.max(width, height);
  return { x: 0, y: 0, width: width * scale, height: height * scale };
}

/** All that is drawn, and the sheet if it holds a photograph or there is little else. */
export function extentOf({ all, links, unit }: Things, picture: ImageBitmap | null): Box {
  const corners = all.flatMap(({ x, y, radius }) =>
    [-1, 1].map((side) => ({ x: x + side * radius * unit, y: y + side * radius * unit })),
  );
  const { width, height } = sheetFor(picture);
  if (picture || links.length < 4) corners.push({ x: 0, y: 0 }, { x: width, y: height });
  return boxAround(corners, 32 * unit);
}

export class Viewport {
  /** Of the element, in pixels. */
  readonly size = signal({ width: 1, height: 1 });
  private readonly wanted = signal(sheetFor(null));
  private whole = sheetFor(null);

  readonly zoom = computed(() => {
    const [{ width, height }, wanted] = [this.size.value, this.wanted.value];
    return Math.max(1e-9, Math.min(width / wanted.width, (height - BUTTONS_PX) / wanted.height));
  });

  /** Where the board's origin is in the element. */
  readonly origin = computed((): Point => {
    const [{ width, height }, wanted, zoom] = [this.size.value, this.wanted.value, this.zoom.value];
    return {
      x: width / 2 - (wanted.x + wanted.width / 2) * zoom,
      y: (height - BUTTONS_PX) / 2 - (wanted.y + wanted.height / 2) * zoom,
    };
  });

  get middle(): Point {
    const { x, y, width, height } = this.wanted.value;
    return { x: x + width / 2, y: y + height / 2 };
  }

  onBoard(pixel: Point): Point {
    const [origin, zoom] = [this.origin.value, this.zoom.value];
    return { x: (pixel.x - origin.x) / zoom, y: (pixel.y - origin.y) / zoom };
  }

  showWhole(box: Box): void {
    this.wanted.value = this.whole = box;
  }

  show(box: Box): void {
    this.wanted.value = box;
  }

  /** Pans as little as brings a point well into view. */
  reveal(point: Point): void {
    const { width, height } = this.size.value;
    const least = this.onBoard({ x: 30, y: 30 });
    const most = this.onBoard({ x: width - 30, y: height - BUTTONS_PX - 10 });
    this.pan(point.x - clamp(point.x, least.x, most.x), point.y - clamp(point.y, least.y, most.y));
  }

  pan(x: number, y: number): void {
    const box = this.wanted.value;
    this.wanted.value = { ...box, x: box.x + x, y: box.y + y };
  }

  zoomBy(factor: number, about = this.middle): void {
    const [{ x, y, width, height }, whole] = [this.wanted.value, this.whole.width];
    const share = clamp(width / factor, whole / MOST_IN, whole * MOST_OUT) / width;
    this.wanted.value = {
      x: about.x + (x - about.x) * share,
      y: about.y + (y - about.y) * share,
      width: width * share,
      height: height * share,
    };
  }
}
