/** Those who will play, as big characters, and one button that adds another. */

import { type Signal, useSignal } from "@preact/signals";
import { Flag, Plus } from "lucide-preact";
import type { ColourOnOffer, GameOnOffer } from "../../generated/protocol";
import { tint } from "../../kit/art/paint";
import { note } from "../../kit/audio/sound";
import { Vignette } from "../../kit/controls/Dock";
import type { Preview } from "../../kit/game";
import { press } from "../../kit/input/press";
import { words as kitWords } from "../../kit/words";
import { words } from "../../words";
import { CharacterSheet } from "./CharacterSheet";
import { HeadStart } from "./HeadStart";
import { ownBotsOf } from "./ownBots";
import { type Player, PlayerPicture } from "./PlayerPicture";
import { nameOf, PlayerSheet } from "./PlayerSheet";

type Question = { about: "character"; colour?: string } | { about: "player"; colour: string };

interface Props {
  game: GameOnOffer;
  preview: Preview;
  /** By colour. */
  players: Signal<Map<string, Player>>;
  steps: Signal<Record<string, number>>;
  starter: string | undefined;
  onStart(colour: string): void;
}

export function Seats({ game, preview, players, steps, starter, onStart }: Props) {
  const question = useSignal<Question | null>(null);
  const ask = (next: Question | null) => () => {
    question.value = next;
  };
  const free = game.colours.filter(({ name }) => !players.value.has(name));
  const count = players.value.size + Math.min(1, free.length);

  const setStep = (colour: string, step: number) => {
    steps.value = { ...steps.value, [colour]: step };
  };

  /** With nobody to leave it adds a person, and with nobody to come it empties a seat. */
  const swap = (leaves: string | undefined, comes: string | undefined) => {
    const next = new Map(players.value);
    if (comes) next.set(comes, next.get(leaves ?? "") ?? "person");
    if (comes && leaves === starter) onStart(comes);
    if (comes) setStep(comes, steps.value[leaves ?? ""] ?? 0);
    next.delete(leaves ?? "");
    note(comes ? 4 : 0, { to: comes ? 9 : -5 });
    players.value = next;
    question.value = null;
  };
  const add = free.length > 1 ? ask({ about: "character" }) : () => swap(undefined, free[0]?.name);

  const seat = ({ name: colour, look, paint }: ColourOnOffer, player: Player) => (
    <li key={colour} style={{ "--paint": paint, "--pale": tint(paint, 0.62) }}>
      <button
        type="button"
        class="character"
        aria-label={words.change(kitWords.seat(colour))}
        aria-haspopup="dialog"
        {...press(ask({ about: "character", colour }))}
      >
        <Vignette>
          <g class="bob" style={{ "--delay": `${-0.7 * look}s` }}>
            <preview.Character look={look} paint={paint} />
          </g>
        </Vignette>
        {colour === starter && players.value.size > 1 && (
          <Flag aria-hidden="true" strokeWidth={2.6} />
        )}
      </button>
      <span class="badges">
        <button
          type="button"
          class="round player"
          aria-label={`${words.whoIs(kitWords.seat(colour))} ${nameOf(player)}`}
          aria-haspopup="dialog"
          {...press(ask({ about: "player", colour }))}
        >
          <PlayerPicture player={player} />
        </button>
        {!game.is_team && (
          <HeadStart
            game={game}
            preview={preview}
            who={kitWords.seat(colour)}
            step={steps.value[colour] ?? 0}
            onChoose={(step) => setStep(colour, step)}
          />
        )}
      </span>
    </li>
  );

  const asked = question.value;
  return (
    <>
      <ul
        class="line-up"
        aria-label={kitWords.players}
        data-count={count}
        style={{ "--count": count }}
      >
        {game.colours.map((colour) => {
          const player = players.value.get(colour.name);
          return player !== undefined && seat(colour, player);
        })}
        {free.length > 0 && (
          <li>
            <button
              type="button"
              class="character add"
              aria-label={words.addPlayer}
              {...press(add, { repeats: "each" })}
            >
              <Plus aria-hidden="true" strokeWidth={3} />
            </button>
          </li>
        )}
      </ul>
      {asked?.about === "character" && (
        <CharacterSheet
          preview={preview}
          free={free}
          leaves={asked.colour}
          onChoose={(colour) => swap(asked.colour, colour)}
          onClose={ask(null)}
        />
      )}
      {asked?.about === "player" && (
        <PlayerSheet
          seat={kitWords.seat(asked.colour)}
          chosen={players.value.get(asked.colour)}
          ownBots={ownBotsOf(game)}
          starts={asked.colour === starter}
          onChoose={(player) => {
            players.value = new Map(players.value).set(asked.colour, player);
            question.value = null;
          }}
          onStart={() => onStart(asked.colour)}
          onClose={ask(null)}
        />
      )}
    </>
  );
}
