/** Pictures of waiting for the engine: beside the first choices, and over all once it is needed. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Crab } from "../guide/Crab";
import { Vignette } from "../kit/controls/Dock";
import { route } from "../route";
import { Seaside } from "../screens/shared/Seaside";
import { words } from "../words";
import { awaited, progress } from "./engine";

function Tide() {
  return (
    <div
      class="tide"
      role="progressbar"
      aria-label={words.loading}
      aria-valuenow={progress.value < 1 ? Math.round(progress.value * 100) : undefined}
      style={{ "--share": progress.value }}
    >
      <Vignette>
        <g class="bob">
          <Crab />
        </g>
      </Vignette>
    </div>
  );
}

/** A dialog, since nothing else shows above an open sheet. */
function FullScreen() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog class="loading" aria-label={words.loading} ref={dialog}>
      <Seaside />
      <Tide />
    </dialog>
  );
}

export function Loading() {
  const [{ screen }, isStarting] = [route.value, progress.value < 1];
  if (awaited.value.length || (isStarting && screen !== "home" && screen !== "new"))
    return <FullScreen />;
  return isStarting && screen === "new" ? (
    <div class="loading behind">
      <Tide />
    </div>
  ) : null;
}

/** Keeps the saved games' place, so that they neither seem lost nor arrive under a finger. */
export function ShelfLoading() {
  return (
    <div class="recent">
      <div class="loading in-shelf" style={{ opacity: +(progress.value < 1) }}>
        <Tide />
      </div>
    </div>
  );
}
