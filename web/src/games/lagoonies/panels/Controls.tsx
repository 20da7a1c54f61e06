/** The seats' cards and the main button. */

import { useComputed } from "@preact/signals";
import { Flattened } from "../../../kit/art/Flattened";
import { outlined } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import { MainButton, RollButton } from "../../../kit/controls/Dock";
import type { Card } from "../../../kit/game";
import type { Sprites } from "../animation/sprites";
import { Kraken } from "../art/Kraken";
import { Turn } from "../art/pictures";
import { Starfish } from "../art/Starfish";
import { DoneSign, Sought } from "../art/signs";
import { offered, type Play } from "../input/play";
import { words } from "../words";

/** A bead for each hollow of a seat's hiding places: full, only netted, or empty. */
function Beads({ sprites, seat }: { sprites: Sprites; seat: number }) {
  const holds = sprites.scenery.place_holds;
  const places = sprites.places.value.filter((place) => place.seat === seat);
  const across = places.length > 1 ? Math.ceil(Math.sqrt(holds)) : Math.ceil(holds / 2);
  const [width, height] = [20 * across + 8, 20 * Math.ceil(holds / across)];
  return (
    <svg viewBox={`0 0 ${width * places.length} ${height}`} aria-hidden="true">
      <Flattened>
        {places.flatMap(({ colour, ghosts, held }, side) =>
          Array.from({ length: holds }, (_, n) => n).map((n) => (
            <circle
              key={`${colour} ${n}`}
              cx={side * width + 14 + 20 * (n % across)}
              cy={10 + 20 * Math.floor(n / across)}
              r={n < ghosts.length + held.length ? 8.5 : 5.5}
              fill={n < ghosts.length ? sprites.skinOf(colour).paint : "#fff"}
              {...outlined(n < ghosts.length + held.length ? 2 : 1.2)}
              stroke-dasharray={
                n >= ghosts.length && n < ghosts.length + held.length ? "3 4" : undefined
              }
            />
          )),
        )}
      </Flattened>
    </svg>
  );
}

function Team({ sprites, seat }: { sprites: Sprites; seat: number }) {
  const colours = sprites.coloursOf(seat);
  return (
    <>
      {colours.map((colour, n) => (
        <Put
          key={colour}
          x={80 * (n - (colours.length - 1) / 2)}
          scale={colours.length > 1 ? 0.8 : 0.92}
        >
          <Starfish {...sprites.skinOf(colour)} />
        </Put>
      ))}
      {sprites.scenery.kraken_binds.includes(seat) && (
        <Put x={colours.length > 1 ? 0 : -62} y={-30} scale={0.42}>
          <Kraken mean />
        </Put>
      )}
    </>
  );
}

export function cardOf(sprites: Sprites, seat: number): Card {
  const places = sprites.places.value.filter((place) => place.seat === seat);
  const caught = places.flatMap(({ ghosts }) => ghosts).length;
  return {
    active: sprites.active.value.includes(seat),
    standing: words.standing(caught, places.length * sprites.scenery.place_holds),
    character: <Team sprites={sprites} seat={seat} />,
    score: <Beads sprites={sprites} seat={seat} />,
  };
}

function Stop({ table, sprites, fishing, paint }: Play & { paint: string }) {
  const choice = useComputed(() =>
    fishing.dragging.value ? undefined : offered(table, "stop")[0]?.action,
  );
  const tempting = useComputed(() => fishing.dragging.value || !fishing.isDone);
  return (
    <MainButton
      label={sprites.netted.length ? words.keep : words.stop}
      paint={paint}
      onPress={() => fishing.stop()}
      choice={choice.value}
      quiet={tempting.value}
      final
    >
      <DoneSign />
    </MainButton>
  );
}

export function ActionButton(play: Play) {
  const { table, sprites, fishing } = play;
  const { paint } = sprites.skin(sprites.active.value[0] ?? 0);
  const target = sprites.target.value;
  const fishes = useComputed(() => fishing.asked.value !== null);
  if (fishes.value) return <Stop {...play} paint={paint} />;
  if (target) {
    return (
      <MainButton label={words.sought(target)} paint={paint}>
        <Put scale={0.62}>
          <Sought kind={target} />
        </Put>
      </MainButton>
    );
  }
  const [turn] = offered(table, "turn");
  if (turn) {
    const act = () => table.answer(turn.question, turn.action);
    return (
      <MainButton label={words.turn} paint={paint} onPress={act} choice={turn.action}>
        <Turn />
      </MainButton>
    );
  }
  return (
    <RollButton table={table} label={words.roll} paint={paint} die={{ tumble: sprites.die }} />
  );
}
