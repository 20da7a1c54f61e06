/** Bots play on a board for as long as this is shown. For another board, mount another. */

import { Play, Square } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { OneOf } from "../../screens/shared/Settings";
import { words } from "../../words";
import { Findings } from "./Findings";
import { LEVELS, useTrial } from "./useTrial";
import { trialWords } from "./words";
import "./trial.css";

/** With fewer, the interval of a median is only the range of the games. */
const FEWEST_GAMES = 20;

export function TryIt({ game, board }: { game: string; board: string }) {
  const { bots, trial, problem, isRunning, run, seat } = useTrial(game, board);
  const now = trial.value;
  const played = now?.games.length ?? 0;
  const isDone = played === now?.most_games;
  // The choice stays while a new trial has no answer yet.
  const counts = useRef<number[]>([]);
  if (now?.contest) counts.current = now.contest.player_counts;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    // The button that began the trial has gone.
    panel.current?.querySelector("button")?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: "nearest" });
  }, []);
  useEffect(() => {
    panel.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [bots.value]);
  const Icon = isRunning.value ? Square : Play;
  return (
    <section class="trial" aria-label={trialWords.title} ref={panel}>
      <div class="one-of going">
        <div>
          <span aria-live={isRunning.value ? "off" : "polite"}>{trialWords.played(played)}</span>
          <progress max={now?.most_games} value={played} aria-label={trialWords.title} />
        </div>
        {!isDone && (
          <button type="button" onClick={() => run(!isRunning.value)}>
            <Icon size={16} fill="currentColor" aria-hidden="true" />
            {isRunning.value ? trialWords.stop : trialWords.goOn}
          </button>
        )}
      </div>
      {problem.value && (
        <p class="fault" role="alert">
          {problem.value.sentence}
        </p>
      )}
      {now && played >= FEWEST_GAMES ? (
        <Findings game={game} trial={now} />
      ) : (
        <p>{trialWords.tooFew}</p>
      )}
      {counts.current.length > 1 && (
        <OneOf
          name={trialWords.players}
          values={counts.current}
          chosen={bots.value.players ?? Math.max(...counts.current)}
          wordFor={String}
          onChange={(players) => seat({ players })}
        />
      )}
      <OneOf
        name={words.dial.title}
        values={LEVELS}
        chosen={bots.value.level}
        wordFor={(level) => words.levels[level]}
        onChange={(level) => seat({ level })}
      />
    </section>
  );
}
