/** The photograph under a game's draft. */

import { useSignal } from "@preact/signals";
import { Check, ImagePlus, LoaderCircle } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { RoundButton } from "../../kit/controls/RoundButton";
import { useFilePicker } from "../../screens/shared/filePicker";
import { Sheet } from "../../screens/shared/Sheet";
import { words } from "../../words";
import { CornerSheet } from "./CornerSheet";
import { MOST_MEGABYTES, type Photo, readPhoto, storedPhoto, storePhoto } from "./photoFile";
import { straightened } from "./straighten";
import { photoWords } from "./words";

const MOST_PIXELS = 2000;
type Trouble = keyof typeof photoWords.trouble;

/** `picture` is the straightened one, and `sheet` must be rendered. */
export function usePhoto(game: string, onStraightened?: (picture: ImageBitmap) => void) {
  const picture = useSignal<ImageBitmap | null>(null);
  const open = useSignal<Photo | Trouble | "reading" | null>(null);
  // Undefined until the stored one is read, which then must not undo a choice made meanwhile.
  const inUse = useRef<Photo | null | undefined>(undefined);
  const picked = useRef<File | null>(null);

  const show = async (photo: Photo | null) => {
    inUse.current = photo;
    const flat = photo && straightened(photo.pixels, photo.corners, MOST_PIXELS);
    const bitmap = flat && (await createImageBitmap(flat));
    if (inUse.current === photo) picture.value = bitmap;
  };
  const turnTo = (next: typeof open.value) => {
    open.value = next;
  };
  const close = () => turnTo(null);
  const take = async (photo: Photo) => {
    const unsaved = storePhoto(game, photo).catch(() => "unsaved" as const);
    await show(photo);
    turnTo((await unsaved) ?? null);
    if (picture.value) onStraightened?.(picture.value);
  };
  const [input, pick] = useFilePicker(async (file) => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) return turnTo("large");
    picked.current = file;
    turnTo("reading");
    const photo = await readPhoto(file).catch(() => "unreadable" as const);
    if (open.value === "reading" && picked.current === file) turnTo(photo);
  }, "image/*");
  useEffect(() => {
    storedPhoto(game)
      .then((photo) => (inUse.current === undefined ? show(photo) : undefined))
      .catch(() => undefined);
  }, [game]);

  const now = open.value;
  const sheet = (
    <>
      {input}
      {now === "reading" ? (
        <Sheet title={photoWords.reading} onClose={close}>
          <div class="row">
            <LoaderCircle class="spin" size={48} aria-hidden="true" />
          </div>
        </Sheet>
      ) : typeof now === "string" ? (
        <Sheet key={now} title={photoWords.trouble[now]} onClose={close}>
          <p>{now === "unsaved" ? photoWords.untilReload : photoWords.advice(MOST_MEGABYTES)}</p>
          <div class="row">
            <RoundButton icon={ImagePlus} label={photoWords.another} onPress={pick} />
            <RoundButton icon={Check} label={words.close} onPress={close} />
          </div>
        </Sheet>
      ) : (
        now && (
          <CornerSheet
            photo={now}
            onDone={(corners) => take({ ...now, corners })}
            onClose={close}
          />
        )
      )}
    </>
  );
  return {
    picture,
    sheet,
    pick,
    adjust: () => turnTo(inUse.current ?? null),
    drop() {
      void show(null);
      storePhoto(game, null).catch(() => undefined);
    },
  };
}
