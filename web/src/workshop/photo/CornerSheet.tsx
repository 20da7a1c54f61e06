/** Four rings to put on the board's corners, beside the picture that they give. */

import { useSignal } from "@preact/signals";
import { Check, RotateCw, X } from "lucide-preact";
import { useId, useRef } from "preact/hooks";
import { RoundButton } from "../../kit/controls/RoundButton";
import { clamp, distance, nearest, type Point, shifted } from "../../kit/geometry";
import { begin } from "../../kit/input/touch";
import { Sheet } from "../../screens/shared/Sheet";
import { Bitmap } from "./Bitmap";
import type { Photo } from "./photoFile";
import { type Corners, isConvex, straightened, turned } from "./straighten";
import { photoWords } from "./words";
import "./photo.css";

const PREVIEW_PIXELS = 360;
/** Within this of a ring, a finger drags it from the side, and so does not hide the corner. */
const GRIP_PX = 60;
const KEY_STEP = 1 / 400;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  photo: Photo;
  onDone(corners: Corners): void;
  onClose(): void;
}

export function CornerSheet({ photo, onDone, onClose }: Props) {
  const { width, height } = photo.pixels;
  const corners = useSignal(photo.corners);
  const frame = useRef<HTMLDivElement>(null);
  const keys = useId();
  const isWhole = isConvex(corners.value);

  const move = (index: number, { x, y }: Point) => {
    const inside = { x: clamp(x, 0, width), y: clamp(y, 0, height) };
    corners.value = Object.assign([], corners.value, { [index]: inside });
  };
  /** A tap brings the nearest ring, so that dragging is not the only way. */
  const onPointerDown = (event: PointerEvent) => {
    const box = frame.current?.getBoundingClientRect() as DOMRect;
    const scale = width / box.width;
    const inPhoto = ({ x, y }: Point) => ({ x: (x - box.x) * scale, y: (y - box.y) * scale });
    const touched = inPhoto(event);
    const ring = nearest(corners.value, touched) as Point;
    const index = corners.value.indexOf(ring);
    const grip = distance(ring, touched) < GRIP_PX * scale ? touched : ring;
    const follow = (to: Point | null) =>
      move(index, to ? shifted(inPhoto(to), ring.x - grip.x, ring.y - grip.y) : ring);
    begin(event, {
      key: index,
      repeats: "each",
      isStillThere: () => frame.current !== null,
      tap: () => move(index, touched),
      drag: { move: follow, drop: follow },
    });
  };
  const onKeyDown = (event: KeyboardEvent, index: number, ring: Point) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const step = Math.max(width, height) * KEY_STEP * (event.shiftKey ? 10 : 1);
    move(index, shifted(ring, way[0] * step, way[1] * step));
  };
  const turn = () => {
    corners.value = turned(corners.value);
  };

  const outline = `M${corners.value.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
  return (
    <Sheet title={photoWords.title} onClose={onClose}>
      <div class="corners" data-crossed={isWhole ? undefined : ""}>
        <div class="photo-mat" onPointerDown={onPointerDown}>
          <div ref={frame} style={{ "--aspect": width / height }} data-photo="">
            <Bitmap picture={photo.pixels} />
            <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
              <path class="beyond" d={`M0 0H${width}V${height}H0Z${outline}`} />
              <path class="edge" d={outline} />
            </svg>
            {corners.value.map((ring, index) => (
              <button
                key={index}
                type="button"
                aria-label={photoWords.corners[index]}
                aria-describedby={keys}
                style={{ left: `${(100 * ring.x) / width}%`, top: `${(100 * ring.y) / height}%` }}
                onKeyDown={(event) => onKeyDown(event, index, ring)}
              />
            ))}
          </div>
        </div>
        <div class="straight">
          {isWhole && (
            <Bitmap picture={straightened(photo.pixels, corners.value, PREVIEW_PIXELS)} />
          )}
        </div>
        <p role="status">{isWhole ? photoWords.stays : photoWords.crossed}</p>
        <div class="row">
          <RoundButton icon={X} label={photoWords.cancel} onPress={onClose} />
          <RoundButton icon={RotateCw} label={photoWords.turn} repeats="each" onPress={turn} />
          <RoundButton
            icon={Check}
            look="main"
            label={photoWords.use}
            idle={!isWhole}
            onPress={() => onDone(corners.value)}
          />
        </div>
        <span id={keys} hidden>
          {photoWords.keys}
        </span>
      </div>
    </Sheet>
  );
}
