import { outlined } from "../../kit/art/paint";
import { Splash } from "../../kit/art/Splash";
import { Sparkle } from "../../kit/art/signs";
import type { Preview } from "../../kit/game";
import { blob } from "../../kit/geometry";
import { BigPenguin, Character } from "./art/BigPenguin";
import { Floe } from "./art/Floe";
import { LittlePenguin } from "./art/LittlePenguin";
import { DEEP, DRIFT, ICE_EDGE, SNOW } from "./art/palette";
import { Snack } from "./art/Snack";
import { Tower } from "./art/Tower";
import { previewWords } from "./words/preview";

function Picture() {
  return (
    <g>
      <rect width="400" height="300" fill="#a8e0f7" />
      <circle cx="52" cy="52" r="30" fill="#fff3c2" />
      <path d="M-10 170l60-72 36 36 44-56 70 84 90-50 50 30 70-46v120H-10z" fill={DRIFT} />
      <path d="M0 170q100-26 200-6t200-8v144H0z" fill={SNOW} />
      <path
        d={blob(200, 62, 4)}
        transform="translate(214 256)"
        fill={DEEP}
        {...outlined(4, ICE_EDGE)}
      />
      <g transform="translate(296 208) scale(.64)">
        <Tower pulled={0.2} />
        <g transform="translate(-26 -161) scale(.95)">
          <LittlePenguin look={2} paint="#3cb878" number={3} />
        </g>
        <g transform="translate(40 -70) rotate(24)">
          <LittlePenguin look={3} paint="#9466e0" number={2} happy />
        </g>
      </g>
      <g transform="translate(252 268) scale(.7)">
        <Splash time={0.36} />
      </g>
      <g transform="translate(212 206) rotate(-28) scale(.8)">
        <LittlePenguin look={1} paint="#f2594b" number={1} happy />
      </g>
      <g transform="translate(100 250)">
        <Floe rx={62} ry={22} seed={3} />
        <g transform="translate(0 6) scale(1.35)">
          <g class="bob">
            <BigPenguin look={0} paint="#ffc53d" carried={2} />
          </g>
        </g>
      </g>
      <Sparkle x={182} y={48} size={1.2} />
      <Sparkle x={206} y={84} size={0.7} />
    </g>
  );
}

export const preview: Preview = {
  words: previewWords,
  backdrop: SNOW,
  Picture,
  Character,
  HeadStartToken: Snack,
  load: () => import("./ui"),
};
