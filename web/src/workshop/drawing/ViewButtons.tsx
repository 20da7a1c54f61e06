import { useSignal } from "@preact/signals";
import { Camera, Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { RoundButton } from "../../kit/controls/RoundButton";
import { Sheet } from "../../screens/shared/Sheet";
import { words as common } from "../../words";
import type { usePhoto } from "../photo/usePhoto";
import { words } from "../words";
import type { Bench } from "./bench";
import { ZOOM_STEP } from "./input";
import { extentOf } from "./viewport";

export type Photo = ReturnType<typeof usePhoto>;

export function ViewButtons({
  bench: { viewport, things },
  photo,
}: {
  bench: Bench;
  photo: Photo;
}) {
  const isAsking = useSignal(false);
  const picture = photo.picture.value;
  const showWhole = () => viewport.showWhole(extentOf(things.peek(), picture));
  const close = (then?: () => void) => () => {
    isAsking.value = false;
    then?.();
  };
  const onPhoto = () => {
    if (picture) isAsking.value = true;
    else photo.pick();
  };
  return (
    <>
      <RoundButton icon={Camera} label={words.photo.title} onPress={onPhoto} />
      <RoundButton
        icon={ZoomOut}
        label={words.zoomOut}
        repeats="each"
        onPress={() => viewport.zoomBy(1 / ZOOM_STEP)}
      />
      <RoundButton
        icon={ZoomIn}
        label={words.zoomIn}
        repeats="each"
        onPress={() => viewport.zoomBy(ZOOM_STEP)}
      />
      <RoundButton icon={Maximize} label={words.showAll} onPress={showWhole} />
      {isAsking.value && (
        <Sheet title={words.photo.title} onClose={close()}>
          <div class="ways reading">
            {(["adjust", "pick", "drop"] as const).map((way) => (
              <button key={way} type="button" onClick={close(photo[way])}>
                {words.photo[way]}
              </button>
            ))}
            <button type="button" class="onward" onClick={close()}>
              {common.close}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
