/** One colour on the set-up screen: whether it plays, who plays it, how well, and if it starts. */

import { useSignal } from "@preact/signals";
import { Bot, Flag, Plus, Smartphone, Smile } from "lucide-preact";
import type { ColourOnOffer, NewSeat } from "../../generated/protocol";
import { tint } from "../../kit/art/paint";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import type { Preview } from "../../kit/game";
import { press } from "../../kit/input/press";
import { words as kitWords } from "../../kit/words";
import { words } from "../../words";
import { type Level, LevelPicture, LevelSheet } from "../shared/Levels";

export type Player = NewSeat["player"];

const PLAYERS = [
  { kind: "person", icon: Smile },
  { kind: "bot", icon: Bot },
  { kind: "guest", icon: Smartphone },
] as const;

interface SeatPickerProps {
  preview: Preview;
  colour: ColourOnOffer;
  player: Player | undefined;
  level: Level;
  starts: boolean;
  onSeat(player: Player | undefined): void;
  onLevel(level: Level): void;
  onStart(): void;
}

export function SeatPicker({
  preview,
  colour,
  player,
  level,
  starts,
  onSeat,
  onLevel,
  onStart,
}: SeatPickerProps) {
  const name = kitWords.seat(colour.name);
  const choosing = useSignal(false);
  return (
    <li
      class="seat-picker"
      data-empty={player ? undefined : ""}
      style={{ "--pale": tint(colour.paint, 0.62) }}
    >
      <button
        type="button"
        class="sitter"
        aria-label={words.plays(name)}
        aria-pressed={player !== undefined}
        {...press(() => onSeat(player ? undefined : "person"))}
      >
        <Vignette>
          <preview.Character look={colour.look} paint={colour.paint} />
        </Vignette>
        {!player && <Plus aria-hidden="true" strokeWidth={3} />}
      </button>
      <div class="row">
        {PLAYERS.map(({ kind, icon }) => (
          <RoundButton
            key={kind}
            icon={icon}
            label={words[kind](name)}
            on={player === kind}
            onPress={() => onSeat(kind)}
          />
        ))}
      </div>
      {player === "bot" && (
        <button
          type="button"
          class="round level"
          aria-label={words.levelOf(name, words.levels[level])}
          aria-haspopup="dialog"
          {...press(() => {
            choosing.value = true;
          })}
        >
          <LevelPicture level={level} />
        </button>
      )}
      {choosing.value && (
        <LevelSheet
          seat={name}
          chosen={level}
          onChoose={(chosen) => {
            choosing.value = false;
            onLevel(chosen);
          }}
        />
      )}
      {player && (
        <span class="corner">
          <RoundButton icon={Flag} label={words.starts(name)} on={starts} onPress={onStart} />
        </span>
      )}
    </li>
  );
}
