import { outlined, tint } from "../../../kit/art/paint";
import { Rays, Sparkle } from "../../../kit/art/signs";
import type { Sprites } from "../animation/sprites";
import { BigPenguin } from "../art/BigPenguin";
import { Igloo } from "../art/Igloo";
import { DRIFT, SNOW } from "../art/palette";
import { words } from "../words";

const FRIENDS_AT = [440, 525, 70, 150, 585];

/** The winner at home, and everyone else cheering with the chicks that they found. */
export function Finale({ sprites, winner }: { sprites: Sprites; winner: number }) {
  const { colour, carried } = sprites.big(winner);
  const skin = sprites.layout.skin(colour);
  const friends = sprites.bigs.filter((_, seat) => seat !== winner);
  return (
    <>
      <svg viewBox="0 0 600 380" aria-hidden="true">
        <rect x="-600" y="-200" width="1800" height="600" fill={tint(skin.paint, 0.55)} />
        <Rays x={300} y={230} />
        <path
          d="M-600 300H0q150-40 300-14t300-6h600v200H-600z"
          fill={SNOW}
          {...outlined(4, DRIFT)}
        />
        <g transform="translate(170 300) scale(1.35)">
          <Igloo {...skin} />
        </g>
        <Sparkle x={215} y={60} size={2} />
        <Sparkle x={395} y={95} size={2.6} />
        <Sparkle x={480} y={45} size={1.5} />
        <g transform="translate(300 358) scale(1.72)">
          <g class="bob">
            <BigPenguin {...skin} carried={carried.value} happy />
          </g>
        </g>
        {friends.map((friend, n) => (
          <g key={friend.colour} transform={`translate(${FRIENDS_AT[n]} ${n % 2 ? 340 : 356})`}>
            <g class="bob" style={{ "--delay": `${-n - 0.6}s` }}>
              <BigPenguin
                {...sprites.layout.skin(friend.colour)}
                carried={friend.carried.value}
                happy
              />
            </g>
          </g>
        ))}
      </svg>
      <h2>{words.wins(colour)}</h2>
    </>
  );
}
