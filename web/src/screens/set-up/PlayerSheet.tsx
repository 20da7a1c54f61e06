/** Who plays a seat: a person here, one on another device, or the computer at some level. */

import { Check, Flag } from "lucide-preact";
import { tune } from "../../kit/audio/sound";
import { speak } from "../../kit/audio/voice";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import { words } from "../../words";
import { Sheet } from "../shared/Sheet";
import { isOnDial, nearestRobot, starsOf } from "./levels";
import { botName, isOwnBot, type OwnBot } from "./ownBots";
import { isBot, PLAYERS, type Player, PlayerPicture } from "./PlayerPicture";

export function nameOf(player: Player): string {
  if (typeof player === "number") return words.dial.level(player);
  if (isOwnBot(player)) return botName(player);
  return isBot(player) ? words.levels[player] : words[player];
}

interface Props {
  seat: string;
  chosen: Player | undefined;
  ownBots: OwnBot[];
  starts: boolean;
  onChoose(player: Player): void;
  onStart(): void;
  onClose(): void;
}

export function PlayerSheet({ seat, chosen, ownBots, starts, onChoose, onStart, onClose }: Props) {
  const choose = (player: Player) => {
    tune([0, 4, 7].slice(0, isOnDial(player) ? Math.round(starsOf(player)) : 1));
    speak(nameOf(player), "lesson");
    onChoose(player);
  };
  // A level from the grown-ups' dial stands in for its nearest robot.
  const players = [...PLAYERS, ...ownBots].map((player) =>
    isOnDial(chosen) && nearestRobot(chosen) === player ? chosen : player,
  );
  return (
    <Sheet title={words.whoIs(seat)} onClose={onClose}>
      <div class="picture-choices tiles players">
        {players.map((player) => (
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
