/** The engine's progress: a thin tide behind the first choices, and the crab once it is awaited. */

import { Crab } from "../guide/Crab";
import { Vignette } from "../kit/controls/Dock";
import { route } from "../route";
import { Seaside } from "../screens/shared/Seaside";
import { words } from "../words";
import { isAwaited, progress } from "./engine";

export function Loading() {
  if (progress.value === 1) return null;
  const isBehind = ["home", "new"].includes(route.value.screen) && !isAwaited.value;
  return (
    <div class={isBehind ? "loading behind" : "loading"} style={{ "--share": progress.value }}>
      {!isBehind && <Seaside />}
      <div
        class="tide"
        role="progressbar"
        aria-label={words.loading}
        aria-valuenow={Math.round(progress.value * 100)}
      >
        {!isBehind && (
          <Vignette>
            <g class="bob">
              <Crab />
            </g>
          </Vignette>
        )}
      </div>
    </div>
  );
}
