import { useSignal } from "@preact/signals";
import { CircleQuestionMark, House, Play, Settings } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { GameOnOffer, NewSeat, NewTable } from "../../generated/protocol";
import { isFirstGame } from "../../guide/memory";
import { Pointer } from "../../guide/Pointer";
import { speak } from "../../kit/audio/voice";
import { RoundButton } from "../../kit/controls/RoundButton";
import type { Preview, RuleValue } from "../../kit/game";
import { goHome, goOnToTable } from "../../route";
import { api } from "../../transport/api";
import { words } from "../../words";
import { headStartWords } from "../../words/headStarts";
import { shelfWords } from "../../words/shelf";
import { BoardButton } from "../boards/BoardButton";
import { BoardChoice } from "../boards/BoardChoice";
import { boardWords } from "../boards/words";
import { DeviceSettings } from "../shared/DeviceSettings";
import { RulesSheet } from "../shared/RulesSheet";
import { useOnce } from "../shared/requests";
import { Seaside } from "../shared/Seaside";
import {
  HintChoice,
  HouseRules,
  SeatRule,
  SpeedChoice,
  usualHints,
  usualSpeed,
} from "../shared/Settings";
import { GrownUpsSheet } from "../shared/Sheet";
import { useTitle } from "../shared/title";
import { useChoices } from "./choices";
import { HeadStart } from "./HeadStart";
import { LevelDials } from "./LevelDials";
import { botName, isOwnBot } from "./ownBots";
import { isBot } from "./PlayerPicture";
import { Seats } from "./Seats";

const findStart = () => document.querySelector("[data-start]");
const findPlus = () => document.querySelector(".character.add");

export function SetUpScreen({ game, preview }: { game: GameOnOffer; preview: Preview }) {
  const { players, starter, rules, bound, steps, teamStep, remember, carry, lost } =
    useChoices(game);
  const sheet = useSignal<"settings" | "rules" | "board" | "own-board" | null>(null);
  useTitle(preview.words.title);
  useEffect(() => {
    speak(words.whoPlays);
    // Fetched while the players are picked. A failure shows when the game is opened.
    preview.load().catch(() => undefined);
  }, [preview]);

  const seats = game.colours.flatMap(({ name: colour }): NewSeat[] => {
    const player = players.value.get(colour);
    if (player === undefined) return [];
    if (isOwnBot(player)) return [{ colour, player: "bot", bot: botName(player) }];
    return [isBot(player) ? { colour, player: "bot", level: player } : { colour, player }];
  });
  const first = Math.max(
    0,
    seats.findIndex((seat) => seat.colour === starter.value),
  );
  const enough = seats.length >= game.fewest_players;
  // They may be left over from last time, so they must not be only behind the grown-ups' button.
  const rulesOn =
    game.house_rules.filter((rule) => (rules.value[rule.name] ?? rule.default) !== rule.default)
      .length +
    Object.values(bound.value).filter((all) => all.some((one) => players.value.has(one))).length;
  const setRule = (name: string, value: RuleValue) => {
    rules.value = { ...rules.value, [name]: value };
  };
  const wish = (): NewTable => {
    const seatsBound = Object.entries(bound.value).map(([name, colours]) => [
      name,
      seats.flatMap(({ colour }, seat) => (colours.includes(colour) ? seat : [])),
    ]);
    const head_start = game.is_team
      ? teamStep.value
      : seats.map(({ colour }) => steps.value[colour] ?? 0);
    const chosen = { ...rules.value, ...Object.fromEntries(seatsBound), head_start };
    return {
      game: game.name,
      seats,
      first,
      rules: chosen,
      speed: usualSpeed.value,
      hints: usualHints.value === "on",
      board: game.board,
    };
  };
  const start = useOnce(async () => {
    const { id } = await api.create(wish());
    remember();
    goOnToTable(id);
  });
  const scenery = () => api.scenery(enough ? wish() : { ...wish(), seats: [], rules: rules.value });
  const turnTo = (next: typeof sheet.value) => () => {
    sheet.value = next;
  };

  return (
    <main class="set-up">
      <Seaside />
      <header>
        <RoundButton icon={House} label={words.home} onPress={goHome} />
        <h1>{preview.words.title}</h1>
        <span class="row">
          <RoundButton
            icon={CircleQuestionMark}
            label={words.howToPlay}
            onPress={turnTo("rules")}
          />
          <RoundButton icon={Settings} label={words.grownUps} onPress={turnTo("settings")} />
        </span>
      </header>
      <Seats
        game={game}
        preview={preview}
        players={players}
        steps={steps}
        starter={seats[first]?.colour}
        onStart={(colour) => {
          starter.value = colour;
        }}
      />
      <div class="launch">
        {preview.PictureRules && (
          <preview.PictureRules offered={game.house_rules} rules={rules.value} onChange={setRule} />
        )}
        <span class="go">
          <BoardButton game={game.name} onPress={turnTo("board")} />
          <RoundButton
            icon={Play}
            look="main"
            label={words.start}
            idle={!enough}
            onPress={start}
            data-start=""
          />
          {game.is_team && (
            <HeadStart
              game={game}
              preview={preview}
              who={headStartWords.team}
              step={teamStep.value}
              onChoose={(step) => {
                teamStep.value = step;
              }}
            />
          )}
        </span>
        <p role="status">
          {enough ? rulesOn > 0 && shelfWords.rulesOn(rulesOn) : words.tooFew(game.fewest_players)}
        </p>
      </div>
      <Pointer find={enough ? (isFirstGame(game.name) ? findStart : null) : findPlus} />
      {sheet.value === "rules" && (
        <RulesSheet preview={preview} scenery={scenery} onClose={turnTo(null)} />
      )}
      {sheet.value === "board" && (
        <GrownUpsSheet title={boardWords.title} onClose={turnTo(null)}>
          <BoardChoice game={game.name} lost={lost()} />
          <p class="one-of">
            <button type="button" data-own-board="" onClick={turnTo("own-board")}>
              <Settings size={18} aria-hidden="true" />
              {boardWords.yours}
            </button>
          </p>
        </GrownUpsSheet>
      )}
      {sheet.value === "own-board" && (
        <GrownUpsSheet onClose={turnTo(null)}>
          <BoardChoice game={game.name} lost={lost()} onLeave={carry} />
        </GrownUpsSheet>
      )}
      {sheet.value === "settings" && (
        <GrownUpsSheet onClose={turnTo(null)}>
          <LevelDials colours={seats.map(({ colour }) => colour)} players={players} />
          <SpeedChoice speed={usualSpeed.value} />
          <HintChoice allowed={usualHints.value === "on"} />
          <HouseRules
            preview={preview}
            offered={game.house_rules}
            rules={rules.value}
            onChange={setRule}
          >
            {game.seat_rules.map((name) => (
              <SeatRule
                key={name}
                name={preview.words.rules[name]?.name ?? name}
                seats={seats}
                bound={bound.value[name] ?? []}
                onChange={(colours) => {
                  bound.value = { ...bound.value, [name]: colours };
                }}
              />
            ))}
          </HouseRules>
          <BoardChoice game={game.name} lost={lost()} onLeave={carry} />
          <DeviceSettings />
        </GrownUpsSheet>
      )}
    </main>
  );
}
