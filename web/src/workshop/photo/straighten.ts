/** Takes the perspective out of a photograph, given where the board's corners are. */

import { clamp, distance, type Point } from "../../kit/geometry";

/** In the photograph's pixels, clockwise from the one that becomes the top left. */
export type Corners = readonly [Point, Point, Point, Point];

/** A phone's main camera has about this focal length, in diagonals of its picture. */
const FOCAL_LENGTH = 0.65;
const MOST_OBLONG = 4;

export const turned = ([a, b, c, d]: Corners): Corners => [d, a, b, c];

const bend = (a: Point, b: Point, c: Point) =>
  (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);

/** Whether a rectangle can look like this: its outline bends to the right at every corner. */
export const isConvex = ([a, b, c, d]: Corners): boolean =>
  Math.min(bend(a, b, c), bend(b, c, d), bend(c, d, a), bend(d, a, b)) > 0;

/** The homography from the unit square: (u, v) is seen at `u·across + v·down + a`, over its `w`. */
function homography([a, b, c, d]: Corners) {
  const [g, h] = [bend(c, d, a) / bend(b, c, d) - 1, bend(a, b, c) / bend(b, c, d) - 1];
  const towards = (to: Point, w: number) => ({
    x: to.x * (1 + w) - a.x,
    y: to.y * (1 + w) - a.y,
    w,
  });
  return { across: towards(b, g), down: towards(d, h) };
}

/** Width over height. The sides as they are seen would not do, since far ones look shorter. */
function aspectRatio({ width, height }: ImageData, corners: Corners): number {
  const focal = FOCAL_LENGTH * Math.hypot(width, height);
  const { across, down } = homography(corners);
  const length = ({ x, y, w }: typeof across) =>
    Math.hypot(x - (w * width) / 2, y - (w * height) / 2, w * focal);
  return clamp(length(across) / length(down), 1 / MOST_OBLONG, MOST_OBLONG);
}

/** No side of it is longer than `most` pixels. */
export function straightened(photo: ImageData, corners: Corners, most: number): ImageData {
  const [a, b, c, d] = corners;
  const aspect = aspectRatio(photo, corners);
  const longer = clamp(Math.max(distance(a, c), distance(b, d)), MOST_OBLONG, most);
  const flat = new ImageData(
    Math.round(longer * Math.min(1, aspect)),
    Math.round(longer / Math.max(1, aspect)),
  );
  const { across, down } = homography(corners);
  const [from, to] = [new Uint32Array(photo.data.buffer), new Uint32Array(flat.data.buffer)];
  const [width, height, stride] = [flat.width, flat.height, photo.width];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const u = (column + 0.5) / width;
      const v = (row + 0.5) / height;
      const w = u * across.w + v * down.w + 1;
      const x = Math.floor((u * across.x + v * down.x + a.x) / w);
      const y = Math.floor((u * across.y + v * down.y + a.y) / w);
      to[row * width + column] = from[y * stride + x] ?? 0;
    }
  }
  return flat;
}
