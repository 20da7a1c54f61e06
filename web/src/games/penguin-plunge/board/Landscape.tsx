/** All that never moves. It is drawn once for a board. */

import type { PondArt, SpaceArt } from "../../../generated/penguin-plunge";
import { outlined, tint } from "../../../kit/art/paint";
import { at, between, blob, heading, type Point, shifted } from "../../../kit/geometry";
import { Floe } from "../art/Floe";
import { Igloo } from "../art/Igloo";
import {
  CORAL,
  DEEP,
  DRIFT,
  ICE_EDGE,
  PINK,
  POND,
  SHALLOWS,
  WOOD,
  WOOD_EDGE,
} from "../art/palette";
import { ActionSign, IceCube } from "../art/signs";
import { Fish } from "../art/wildlife";
import { type Layout, POND_RX, POND_RY } from "../layout";
import { Island, OpenSea, Wildlife } from "./Seascape";

type Link = [SpaceArt, SpaceArt];
interface Drawn {
  layout: Layout;
}

const line = (a: Point, b: Point) => `M${a.x} ${a.y}L${b.x} ${b.y}`;

/** The links as one path that bends smoothly through each space with two neighbours. */
function flowing(links: Link[]): string {
  const pull = (here: SpaceArt, towards: SpaceArt): string => {
    const others = links
      .filter((link) => link.includes(here) && !link.includes(towards))
      .flatMap((link) => link.filter((space) => space !== here));
    const behind = (others.length === 1 && others[0]) || here;
    return `${here.x + (towards.x - behind.x) / 6} ${here.y + (towards.y - behind.y) / 6}`;
  };
  return links.map(([a, b]) => `M${a.x} ${a.y}C${pull(a, b)} ${pull(b, a)} ${b.x} ${b.y}`).join("");
}

/** The point on a pond's rim that is towards a space, pulled in by `inset`. */
function rim(pond: Point, towards: Point, inset: number): Point {
  const reach = Math.hypot(
    (towards.x - pond.x) / (POND_RX - inset),
    (towards.y - pond.y) / (POND_RY - inset),
  );
  return between(pond, towards, 1 / Math.max(1, reach));
}

export function Water({
  rx,
  ry,
  seed,
  fill,
}: {
  rx: number;
  ry: number;
  seed: number;
  fill: string;
}) {
  const shape = blob(rx, ry, seed, 13, 0.1);
  const ripples = [-0.62, -0.2, 0.3, 0.72].map(
    (y, n) => `M${(n % 2 ? 0.34 : -0.6) * rx * (1 - y * y * 0.7)} ${y * ry}q7 6 14 0 7 6 14 0`,
  );
  return (
    <g>
      <path d={shape} transform="translate(0 5)" {...outlined(26, DRIFT)} />
      <path d={shape} fill={ICE_EDGE} {...outlined(20, "#fff")} />
      <path d={shape} fill="#a9def3" {...outlined(3, ICE_EDGE)} />
      <path d={blob(rx - 3, ry - 7, seed, 13, 0.1)} transform="translate(0 6)" fill={fill} />
      <path d={ripples.join("")} fill="none" opacity="0.5" {...outlined(3, "#fff")} />
    </g>
  );
}

function Chevrons({
  from,
  to,
  shares,
  stroke,
}: {
  from: Point;
  to: Point;
  shares: number[];
  stroke: string;
}) {
  return (
    <g fill="none" {...outlined(5, stroke)}>
      {shares.map((share) => (
        <path
          key={share}
          d="M-4-9l9 9-9 9"
          transform={`${at(between(from, to, share))} rotate(${heading(from, to)})`}
        />
      ))}
    </g>
  );
}

/** A pond, with a slide in and steps out. */
function Pond({ layout, art, number }: Drawn & { art: PondArt; number: number }) {
  const [pond, entrance, exit] = [
    layout.space(art.space),
    layout.space(art.entrance),
    layout.space(art.exit),
  ];
  const foot = rim(pond, entrance, 8);
  const stair = rim(pond, exit, 14);
  return (
    <g>
      <g transform={at(pond)}>
        <Water rx={POND_RX} ry={POND_RY} seed={number + 3} fill={POND} />
      </g>
      <path d={line(entrance, foot)} {...outlined(42, "#d9604f")} />
      <path d={line(entrance, foot)} {...outlined(36, CORAL)} />
      <Chevrons from={entrance} to={foot} shares={[0.55, 0.75, 0.95]} stroke="#fff" />
      <g fill="none">
        <path d={line(stair, exit)} stroke={WOOD_EDGE} stroke-width="42" />
        <path d={line(stair, exit)} stroke={WOOD} stroke-width="36" stroke-dasharray="0 3 17 0" />
      </g>
      <Chevrons from={stair} to={exit} shares={[0.22, 0.5]} stroke="#fff" />
      {Array.from({ length: layout.scenery.per_pond }, (_, slot) => layout.perch(number, slot)).map(
        (spot, slot) => (
          <g key={spot.x} transform={at(shifted(spot, 0, -5))}>
            <Floe rx={31} ry={14} seed={number * 5 + slot} />
          </g>
        ),
      )}
    </g>
  );
}

export function Space({ space, seed }: { space: Point & { kind: string }; seed: number }) {
  const top = { release: "#ffe08a", action: PINK }[space.kind];
  return (
    <g transform={at(shifted(space, 0, -2))}>
      <Floe rx={top ? 38 : 35} ry={top ? 35 : 31} seed={seed} top={top} />
      {space.kind === "action" && <ActionSign />}
      {space.kind === "release" && (
        <g transform="scale(.88)">
          <IceCube />
        </g>
      )}
    </g>
  );
}

function Bridge({ links }: { links: Link[] }) {
  const deck = flowing(links);
  return (
    <g fill="none">
      <path d={deck} transform="translate(0 18)" opacity="0.22" {...outlined(88, "#17407a")} />
      <path d={deck} transform="translate(0 7)" {...outlined(92, WOOD_EDGE)} />
      <path d={deck} {...outlined(92, WOOD_EDGE)} />
      <path d={deck} {...outlined(86, WOOD)} />
      <path d={deck} stroke="#bd8249" stroke-width="86" stroke-dasharray="0 20 2.5 0" />
    </g>
  );
}

export function Landscape({ layout }: Drawn) {
  const { scenery } = layout;
  const { lake } = scenery;
  const links = scenery.links.map(([a, b]): Link => [layout.space(a), layout.space(b)]);
  const onBridge = (link: Link) => link.some((space) => space.bridge);
  const toIgloo = (link: Link) => link.some((space) => space.kind === "igloo");
  const stream =
    flowing(links.filter((link) => !onBridge(link) && !toIgloo(link))) +
    flowing(links.filter(toIgloo));
  return (
    <g>
      <OpenSea layout={layout} />
      <path d={stream} fill="none" opacity="0.45" {...outlined(150, SHALLOWS)} />
      <Island layout={layout} />
      <path d={stream} transform="translate(0 5)" fill="none" {...outlined(88, SHALLOWS)} />
      <g transform={at(lake)}>
        <Water rx={lake.width / 2} ry={lake.height / 2} seed={1} fill={DEEP} />
        <g transform={`translate(${-lake.width * 0.14} ${lake.height * 0.3})`}>
          <Fish />
        </g>
        <g transform={`translate(${lake.width * 0.1} ${lake.height * 0.38}) scale(-.8 .8)`}>
          <Fish fill="#ffb3a8" />
        </g>
      </g>
      {scenery.ponds.map((art, number) => (
        <Pond key={art.space} layout={layout} art={art} number={number} />
      ))}
      <Wildlife layout={layout} />
      <Bridge links={links.filter(onBridge)} />
      {scenery.spaces.map(
        (space, n) =>
          space.kind !== "pond" &&
          space.kind !== "igloo" && <Space key={space.name} space={space} seed={n} />,
      )}
      {scenery.colours.map(({ name }) => {
        const skin = layout.skin(name);
        const igloo = layout.igloo(name);
        const facing = layout.facing(igloo);
        return (
          <g key={name} transform={`${at(shifted(igloo, -22 * facing, 30))} scale(${facing} 1)`}>
            <g transform="translate(14 -8)">
              <Floe rx={80} ry={36} seed={5} top={tint(skin.paint, 0.7)} />
            </g>
            <Igloo {...skin} />
          </g>
        );
      })}
    </g>
  );
}
