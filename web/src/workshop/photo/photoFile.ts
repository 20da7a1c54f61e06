/** Reads a photograph, and keeps it in this browser. Nothing here can send it anywhere. */

import { openDB } from "idb";
import type { Corners } from "./straighten";

export const MOST_MEGABYTES = 50;
const MOST_PIXELS = 2400;

export interface Photo {
  pixels: ImageData;
  /** The same as a JPEG file. Not a `Blob`, which Safari does not store in private browsing. */
  jpeg: ArrayBuffer;
  corners: Corners;
}

/** The right way up, as its EXIF data says, and no larger than tracing needs. */
async function decoded(file: Blob) {
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, MOST_PIXELS / Math.max(whole.width, whole.height));
  const [width, height] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(whole, 0, 0, width, height);
  whole.close();
  return { canvas, pixels: pen.getImageData(0, 0, width, height) };
}

export async function readPhoto(file: File): Promise<Photo> {
  const { canvas, pixels } = await decoded(file);
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.85));
  const at = (x: number, y: number) => ({ x: x * pixels.width, y: y * pixels.height });
  const corners = [at(0.1, 0.1), at(0.9, 0.1), at(0.9, 0.9), at(0.1, 0.9)] as const;
  return { pixels, jpeg: await new Response(jpeg).arrayBuffer(), corners };
}

/** A stored format: change it only by raising the version, with an upgrade. */
const database = () =>
  openDB<{ photos: { key: string; value: Omit<Photo, "pixels"> } }>("tidebox-photos", 1, {
    upgrade: (fresh) => void fresh.createObjectStore("photos"),
  });

export async function storePhoto(game: string, photo: Photo | null): Promise<void> {
  const photos = await database();
  if (photo) await photos.put("photos", { jpeg: photo.jpeg, corners: photo.corners }, game);
  else await photos.delete("photos", game);
}

export async function storedPhoto(game: string): Promise<Photo | null> {
  const stored = await (await database()).get("photos", game);
  return stored ? { ...stored, pixels: (await decoded(new Blob([stored.jpeg]))).pixels } : null;
}
