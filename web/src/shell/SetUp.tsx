import { useSignal } from "@preact/signals";
import { Bot, Flag, House, Play, Plus, Settings, Smartphone, Smile } from "lucide-preact";
import type { ColourOnOffer, GameOnOffer, NewSeat } from "../generated/protocol";
import { Vignette } from "../kit/Dock";
import type { Cover, Rules, RuleValue } from "../kit/game";
import { tint } from "../kit/paint";
import { press } from "../kit/press";
import { RoundButton } from "../kit/RoundButton";
import { note } from "../kit/sound";
import { words as kitWords } from "../kit/words";
import { api } from "./api";
import { useOnce } from "./requests";
import { goHome, goOnToTable } from "./route";
import { HouseRules, HowToPlay, SeatRule, SpeedChoice, usualSpeed } from "./Settings";
import { GrownUpsSheet } from "./Sheet";
import { Waves } from "./Waves";
import { words } from "./words";

type Player = NewSeat["player"];

const PLAYERS = [
  { kind: "person", icon: Smile },
  { kind: "bot", icon: Bot },
  { kind: "guest", icon: Smartphone },
] as const;

interface ChairProps {
  cover: Cover;
  colour: ColourOnOffer;
  player: Player | undefined;
  starts: boolean;
  onSeat(player: Player | undefined): void;
  onStart(): void;
}

function Chair({ cover, colour, player, starts, onSeat, onStart }: ChairProps) {
  const name = kitWords.seat(colour.name);
  return (
    <li
      class="chair"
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
          <cover.Character colour={colour.name} paint={colour.paint} />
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
      {player && (
        <span class="corner">
          <RoundButton icon={Flag} label={words.starts(name)} on={starts} onPress={onStart} />
        </span>
      )}
    </li>
  );
}

export function SetUp({ game, cover }: { game: GameOnOffer; cover: Cover }) {
  const players = useSignal(
    new Map<string, Player | undefined>(
      game.default_colours.map((colour, n) => [colour, n ? "bot" : "person"]),
    ),
  );
  const starter = useSignal("");
  const rules = useSignal<Rules>({});
  const bound = useSignal<Record<string, string[]>>({});
  const settingsOpen = useSignal(false);

  const seats = game.colours.flatMap(({ name }) => {
    const player = players.value.get(name);
    return player ? [{ colour: name, player }] : [];
  });
  const first = Math.max(
    0,
    seats.findIndex((seat) => seat.colour === starter.value),
  );
  const enough = seats.length >= game.fewest_players;
  const setRule = (name: string, value: RuleValue) => {
    rules.value = { ...rules.value, [name]: value };
  };
  const start = useOnce(async () => {
    const seatsBound = Object.entries(bound.value).map(([name, colours]) => [
      name,
      seats.flatMap(({ colour }, seat) => (colours.includes(colour) ? seat : [])),
    ]);
    const chosen = { ...rules.value, ...Object.fromEntries(seatsBound) };
    const wish = { game: game.name, seats, first, rules: chosen, speed: usualSpeed.value };
    goOnToTable((await api.create(wish)).id);
  });
  const showSettings = (open: boolean) => () => {
    settingsOpen.value = open;
  };

  return (
    <main class="set-up" style={{ "--backdrop": cover.backdrop }}>
      <Waves />
      <header>
        <RoundButton icon={House} label={words.home} onPress={goHome} />
        <h1>{cover.words.title}</h1>
        <RoundButton icon={Settings} label={words.grownUps} onPress={showSettings(true)} />
      </header>
      <ul class="chairs" aria-label={kitWords.players} style={{ "--chairs": game.colours.length }}>
        {game.colours.map((colour) => (
          <Chair
            key={colour.name}
            cover={cover}
            colour={colour}
            player={players.value.get(colour.name)}
            starts={seats[first]?.colour === colour.name}
            onSeat={(player) => {
              note(player ? 4 : 0, { to: player ? 9 : -5 });
              players.value = new Map(players.value).set(colour.name, player);
            }}
            onStart={() => {
              starter.value = colour.name;
            }}
          />
        ))}
      </ul>
      <div class="launch">
        {cover.PictureRules && (
          <cover.PictureRules offered={game.house_rules} rules={rules.value} onChange={setRule} />
        )}
        <RoundButton
          icon={Play}
          look="main"
          label={words.start}
          idle={!enough}
          onPress={start}
          data-start=""
        />
        <p role="status">{enough ? "" : words.tooFew(game.fewest_players)}</p>
      </div>
      {settingsOpen.value && (
        <GrownUpsSheet onClose={showSettings(false)}>
          <SpeedChoice speed={usualSpeed.value} />
          <HouseRules
            cover={cover}
            offered={game.house_rules}
            rules={rules.value}
            onChange={setRule}
          >
            {game.seat_rules.map((name) => (
              <SeatRule
                key={name}
                name={cover.words.rules[name]?.name ?? name}
                seats={seats}
                bound={bound.value[name] ?? []}
                onChange={(colours) => {
                  bound.value = { ...bound.value, [name]: colours };
                }}
              />
            ))}
          </HouseRules>
          <HowToPlay cover={cover} />
        </GrownUpsSheet>
      )}
    </main>
  );
}
