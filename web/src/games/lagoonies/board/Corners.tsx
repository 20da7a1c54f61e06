/** The hiding places and the starfish. They keep their corners while the camera moves. */

import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { ColourArt, Starfish as StarfishShape } from "../../../generated/lagoonies";
import { Flattened } from "../../../kit/art/Flattened";
import { outlined, tint } from "../../../kit/art/paint";
import { Cross, Put } from "../../../kit/art/signs";
import { at, between, type Point } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { HidingPlace, hollow, PLACE } from "../art/HidingPlace";
import { Halo, LENS } from "../art/lens";
import { type Dot, dots } from "../art/parts";
import { Reef } from "../art/reef";
import { Starfish } from "../art/Starfish";
import { StampedTile } from "../art/Tile";
import type { FishingInput } from "../input/fishingInput";
import { DROP_SLACK, type RaceInput } from "../input/raceInput";
import { Glide } from "./Glide";

/** While somebody else fishes, a hiding place shrinks into its corner. */
function placing(sprites: Sprites, colour: string): Point & { scale: number } {
  const corner = sprites.layout.value.corner(colour);
  const aside =
    sprites.open.value !== null && !sprites.coloursOf(sprites.fisher.value).includes(colour);
  const scale = aside ? 0.55 : 1;
  const out = PLACE * (1 - scale);
  return {
    x: corner.x + Math.sign(corner.x) * out,
    y: corner.y + Math.sign(corner.y) * out,
    scale,
  };
}

function Corner({
  sprites,
  fishing,
  colour,
}: {
  sprites: Sprites;
  fishing: FishingInput;
  colour: ColourArt;
}) {
  const holds = sprites.scenery.place_holds;
  const place = sprites.places.value.find((one) => one.colour === colour.name);
  const passedOver = useComputed(() => fishing.places.length > 1 && fishing.place !== colour.name);
  const lit = place && sprites.active.value.includes(place.seat) && !passedOver.value;
  const drawn = useMemo(
    () => (
      <Flattened>
        <HidingPlace paint={colour.paint} holds={holds} />
      </Flattened>
    ),
    [colour],
  );
  const ms = sprites.glideMs.peek();
  if (!place) {
    return (
      <Glide {...placing(sprites, colour.name)} gone={sprites.open.value !== null} ms={ms}>
        <Flattened>
          <Reef />
        </Flattened>
      </Glide>
    );
  }
  return (
    <Glide {...placing(sprites, colour.name)} ms={ms}>
      <g data-place={colour.name}>
        {lit && (
          <>
            <Halo radius={PLACE - 4} />
            <circle r={PLACE - 2} fill={tint(colour.paint, 0.7)} {...outlined(7, "#fff")} />
          </>
        )}
        {drawn}
        {place.ghosts.map((ghost, n) => {
          const { radius, ...spot } = hollow(n, holds);
          return (
            <g key={at(spot)} transform={`${at(spot)} scale(${radius / 48})`} data-caught={ghost}>
              <StampedTile kind={ghost} />
            </g>
          );
        })}
      </g>
    </Glide>
  );
}

export function Corners({ sprites, fishing }: { sprites: Sprites; fishing: FishingInput }) {
  return (
    <>
      {sprites.scenery.colours.map((colour) => (
        <Corner key={colour.name} sprites={sprites} fishing={fishing} colour={colour} />
      ))}
    </>
  );
}

function Swimmer({
  sprites,
  race,
  starfish,
}: {
  sprites: Sprites;
  race: RaceInput;
  starfish: StarfishShape;
}) {
  const { colour } = starfish;
  const { look, paint } = sprites.skinOf(colour);
  const finger = useComputed(() => race.carried.value[colour]).value;
  const hole = starfish.hole ?? race.claims.value.find((claim) => claim.colour === colour)?.hole;
  const ready = race.inHand.value.some((one) => one.colour === colour);
  const next = race.next.value?.colour;
  const raised = next === colour || race.pickedUp.value.some((one) => one.colour === colour);
  const counts = sprites.counting.value.includes(starfish.seat);
  const mood = finger ? "happy" : counts ? "counting" : sprites.moods.value[colour];
  const defends = hole !== undefined && Object.values(race.rebuffs.value).includes(hole);
  const body = useMemo(() => <Starfish look={look} paint={paint} mood={mood} />, [mood]);
  const home = placing(sprites, colour);
  const pose = finger
    ? { ...finger, scale: 1.5 }
    : hole === undefined
      ? { ...home, scale: home.scale * (!ready ? 0.88 : raised ? 1.9 : 1.6) }
      : { ...sprites.onScreen(sprites.layout.value.lens(hole)), scale: 1.45 };
  const waits = hole !== undefined && sprites.fisher.value === starfish.seat;
  const beckons = waits || (ready && !finger && (next ?? colour) === colour);
  return (
    <Glide
      {...pose}
      gone={hole !== undefined && sprites.open.value !== null}
      ms={finger ? 0 : sprites.glideMs.peek() || 300}
    >
      <g
        class={defends ? "sea-shake" : beckons ? "beckon" : undefined}
        data-starfish={colour}
        data-target={`starfish ${colour}`}
        data-on={hole}
      >
        {body}
      </g>
    </Glide>
  );
}

function Ring({ at: spot, paint, width }: { at: Point; paint: string; width: number }) {
  return (
    <g transform={at(spot)} fill="none">
      <circle r={LENS - 6} {...outlined(width + 6)} />
      <circle r={LENS - 6} stroke={paint} stroke-width={width} />
    </g>
  );
}

/** The lens on which a starfish would land. */
function Landing({ sprites, race, colour }: { sprites: Sprites; race: RaceInput; colour: string }) {
  const hole = useComputed(() => {
    const finger = race.carried.value[colour];
    return finger && sprites.layout.value.lensAt(finger, DROP_SLACK);
  }).value;
  if (hole === undefined || sprites.sitter(hole)) return null;
  return (
    <Ring at={sprites.layout.value.lens(hole)} paint={sprites.skinOf(colour).paint} width={18} />
  );
}

/** Every free lens alike gets a string of lights, while a starfish here could land on it. */
function Lights({ sprites, race }: { sprites: Sprites; race: RaceInput }) {
  if (!race.inHand.value.length) return null;
  const next = race.next.value;
  const free = sprites.layout.value.lenses.filter((_, hole) => !sprites.sitter(hole));
  const path = dots(...free.map(({ x, y }): Dot => [x, y, LENS - 6]));
  return (
    <g fill="none" stroke-dasharray={`0 ${(2 * Math.PI * (LENS - 6)) / 14}`}>
      <path d={path} {...outlined(18)} />
      <path d={path} {...outlined(13, next ? sprites.skinOf(next.colour).paint : "#fff")} />
    </g>
  );
}

/** Rims in the colour of the starfish that sits there, or is about to. They move with the cover. */
export function Rims({ sprites, race }: { sprites: Sprites; race: RaceInput }) {
  return (
    <>
      <Lights sprites={sprites} race={race} />
      {sprites.starfish.value.map(({ colour, hole }) =>
        hole === null ? (
          <Landing key={colour} sprites={sprites} race={race} colour={colour} />
        ) : (
          <Ring
            key={colour}
            at={sprites.layout.value.lens(hole)}
            paint={sprites.skinOf(colour).paint}
            width={11}
          />
        ),
      )}
    </>
  );
}

export function Swimmers({ sprites, race }: { sprites: Sprites; race: RaceInput }) {
  return (
    <>
      {sprites.starfish.value.map((starfish) => (
        <Swimmer key={starfish.colour} sprites={sprites} race={race} starfish={starfish} />
      ))}
      {Object.entries(race.rebuffs.value).map(([colour, hole]) => {
        // On the side that it came from, a bubble shows who may not land here.
        const layout = sprites.layout.value;
        const [lens, home] = [layout.lens(hole), layout.corner(colour)];
        const spot = between(lens, home, LENS / Math.hypot(home.x - lens.x, home.y - lens.y));
        return (
          <g key={colour} transform={at(spot)} data-too-late={colour}>
            <circle r="52" fill="#fff" {...outlined(4)} />
            <Put scale={0.85}>
              <Starfish {...sprites.skinOf(colour)} mood="sad" />
            </Put>
            <Put x={32} y={32} scale={1.2}>
              <Cross />
            </Put>
          </g>
        );
      })}
    </>
  );
}
