/** The seats' cards and the main button. */

import { useMemo } from "preact/hooks";
import type { Shapes } from "../../../generated/penguin-plunge";
import { PipFace } from "../../../kit/art/Die";
import { Flattened } from "../../../kit/art/Flattened";
import { Pile } from "../../../kit/art/Pile";
import { Pips } from "../../../kit/art/Pips";
import { INK, outlined } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import { skinIn } from "../../../kit/art/skin";
import { MainButton, RollButton } from "../../../kit/controls/Dock";
import type { Card, Table } from "../../../kit/game";
import type { Sprites } from "../animation/sprites";
import { Character } from "../art/BigPenguin";
import { LittlePenguin } from "../art/LittlePenguin";
import { PINK } from "../art/palette";
import { Snack } from "../art/Snack";
import { ActionSign, FiveMoreSign, IceCube } from "../art/signs";
import { penguinInHand } from "../input/targets";
import { words } from "../words";

interface Props {
  table: Table<Shapes>;
  sprites: Sprites;
}

export const facesOf = (colours: { name: string; paint: string }[]) =>
  function DieFace({ face }: { face: string }) {
    if (face === "action") return <ActionSign />;
    if (face === "release") return <IceCube />;
    if (face === "five more") return <FiveMoreSign />;
    if (!colours.some(({ name }) => name === face)) return <PipFace face={face} />;
    return (
      <g transform="translate(0 29) scale(.8)">
        <LittlePenguin {...skinIn(colours, face)} />
      </g>
    );
  };

/** A family's chicks in order: those on the cap, and empty places for the rest. */
function Collected({ sprites, seat }: { sprites: Sprites; seat: number }) {
  const { colour, carried } = sprites.big(seat);
  const { per_colour } = sprites.layout.scenery;
  const across = Math.min(3, per_colour);
  return (
    <svg
      viewBox={`0 -76 ${across * 74} ${Math.ceil(per_colour / across) * 76 + 4}`}
      aria-hidden="true"
    >
      <Flattened>
        {Array.from({ length: per_colour }, (_, n) => n + 1).map((number) => (
          <g
            key={number}
            transform={`translate(${((number - 1) % across) * 74 + 37} ${Math.floor((number - 1) / across) * 76})`}
          >
            {number <= carried.value ? (
              <LittlePenguin {...sprites.layout.skin(colour)} number={number} happy />
            ) : (
              <g opacity={number === carried.value + 1 ? 1 : 0.35} transform="translate(0 -34)">
                <ellipse
                  rx="29"
                  ry="33"
                  fill="#fff"
                  stroke={INK}
                  stroke-width="3.5"
                  stroke-dasharray="8 7"
                />
                <Pips count={number} size={36} />
              </g>
            )}
          </g>
        ))}
      </Flattened>
    </svg>
  );
}

export function cardOf({ table, sprites }: Props, seat: number): Card {
  const { turn, pals } = table.view.value;
  const fish = sprites.fishOf(seat);
  const standing = words.standing(pals[seat]?.carried ?? 0, sprites.layout.scenery.per_colour);
  return {
    active: turn === seat,
    standing: fish ? `${standing}, ${words.fishLeft(fish)}` : standing,
    character: (
      <>
        <Put x={fish ? -20 : 0}>
          <Character {...sprites.layout.skin(sprites.big(seat).colour)} />
        </Put>
        {fish > 0 && (
          <Put x={34} y={14} scale={0.62}>
            <Pile count={fish} Token={Snack} />
          </Put>
        )}
      </>
    ),
    score: <Collected sprites={sprites} seat={seat} />,
  };
}

/** What the fish add, on a fish at the corner of the die. */
function ExtraSteps({ steps }: { steps: number }) {
  return (
    <g transform="translate(22 42)" data-extra-steps={steps}>
      <rect x="-40" y="-15" width="80" height="30" rx="15" fill="#ffe9a8" {...outlined(3)} />
      <Put x={-22} scale={0.3}>
        <Snack />
      </Put>
      <text x="15" y="8.5" font-size="25" font-weight="700" text-anchor="middle" fill={INK}>
        +{steps}
      </text>
    </g>
  );
}

export function ActionButton({ table, sprites }: Props) {
  const { layout } = sprites;
  const Face = useMemo(() => facesOf(layout.scenery.colours), [layout]);
  const { turn, phase, lake } = table.view.value;
  const [question] = table.questions.value;
  const { paint } = layout.skin(sprites.big(turn).colour);
  if (phase === "pull") {
    const pull = question && (() => table.answer(question, question.choices[0]?.action));
    return (
      <MainButton label={words.pull} paint={paint} onPress={pull}>
        <g transform="scale(1.3)">
          <IceCube />
        </g>
      </MainButton>
    );
  }
  const swimmer = penguinInHand(sprites, question?.choices ?? [])?.penguin ?? lake[0];
  if (swimmer) {
    return (
      <MainButton label={words.choosePond} paint={paint}>
        <g transform="translate(0 40) scale(1.15)">
          <LittlePenguin {...layout.skin(swimmer.colour)} number={swimmer.number} />
        </g>
      </MainButton>
    );
  }
  const kind = sprites.dieInHand.value;
  const die = { tumble: sprites.dice[kind], Face, paint: kind === "action" ? PINK : undefined };
  const fish = kind === "movement" ? sprites.fishOf(turn) : 0;
  return (
    <RollButton table={table} label={words.roll[kind]} paint={paint} die={die}>
      {fish > 0 && <ExtraSteps steps={fish * layout.scenery.steps_per_fish} />}
    </RollButton>
  );
}
