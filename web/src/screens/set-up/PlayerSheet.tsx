/** Who plays a seat: a person here, one on another device, or the computer at some level. */

import { Check, Flag } from "lucide-preact";
import { tune } from "../../kit/audio/sound";
import { speak } from "../../kit/audio/voice";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import { words } from "../../words";
import { Sheet } from "../shared/Sheet";
import { isBot, PLAYERS, type Player, PlayerPicture, STARS } from "./PlayerPicture";

export const nameOf = (player: Player): string =>
  isBot(player) ? words.levels[player] : words[player];

interface Props {
  seat: string;
  chosen: Player | undefined;
  starts: boolean;
  onChoose(player: Player): void;
  onStart(): void;
  onClose(): void;
}

export function PlayerSheet({ seat, chosen, starts, onChoose, onStart, onClose }: Props) {
  const choose = (player: Player) => {
    tune([0, 4, 7].slice(0, (isBot(player) && STARS[player]) || 1));
    speak(nameOf(player), "lesson");
    onChoose(player);
  };
  return (
    <Sheet title={words.whoIs(seat)} onClose={onClose}>
      <div class="picture-choices tiles">
        {PLAYERS.map((player) => (
          <button
            key={player}
            type="button"
            aria-pressed={player === chosen}
            {...press(() => choose(player))}
          >
            <PlayerPicture player={player} />
            {nameOf(player)}
          </button>
        ))}
      </div>
      <div class="row">
        <RoundButton icon={Flag} label={words.starts(seat)} on={starts} onPress={onStart} />
        <RoundButton icon={Check} label={words.close} onPress={onClose} />
      </div>
    </Sheet>
  );
}
