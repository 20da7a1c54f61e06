/** What a trial has found so far. Each figure comes with its interval, rounded outwards. */

import { Clock, Flag, Scale, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { PREVIEWS } from "../../games/registry";
import type { Contest, Figure, Trial } from "../../generated/protocol";
import { Vignette } from "../../kit/controls/Dock";
import { listed } from "../../kit/language";
import { words as kitWords } from "../../kit/words";
import { trialWords } from "./words";

const ends = ({ low, high }: Figure): [number, number] => [Math.floor(low), Math.ceil(high)];
const minutes = (value: number) => Math.max(1, Math.round(value));

interface BarProps {
  name: string;
  wins: Figure;
  paint?: string;
  fair?: number;
  /** The percentage at the bar's far end. */
  most?: number;
  children: ComponentChildren;
}

function Bar({ name, wins, paint, fair, most = 100, children }: BarProps) {
  const at = (share: number) => `${(100 * share) / most}%`;
  return (
    <li>
      {children}
      <bdi>{name}</bdi>
      <span>
        <strong>{trialWords.percent(Math.round(wins.value))}</strong> ({ends(wins).join("–")})
      </span>
      <span class="bar" aria-hidden="true">
        <i class="share" style={{ width: at(wins.value), background: paint }} />
        {fair !== undefined && <i class="fair" style={{ left: at(fair) }} />}
        <i class="interval" style={{ left: at(wins.low), width: at(wins.high - wins.low) }} />
      </span>
    </li>
  );
}

function Colours({ game, contest }: { game: string; contest: Contest }) {
  const { colours, starter_wins, fair_share: fair } = contest;
  const Character = PREVIEWS[game]?.Character;
  const highest = Math.max(starter_wins.high, ...colours.map(({ wins }) => wins.high));
  const scale = { fair, most: highest < 50 ? 50 : 100 };
  const verdicts = (["favoured", "held-back"] as const).flatMap((edge) => {
    const names = colours.filter((one) => one.edge === edge).map(({ name }) => kitWords.seat(name));
    return names.length ? trialWords.edges[edge](listed(names)) : [];
  });
  return (
    <>
      <div class="finding" data-uneven={verdicts.length > 0}>
        <Scale aria-hidden="true" />
        <strong>{verdicts.join(" ") || trialWords.noneStandsOut}</strong>
        <p>
          {trialWords.fairShare(Math.round(fair))}{" "}
          {!verdicts.length && trialWords.doubt(Math.ceil(contest.doubt))}
        </p>
      </div>
      <ul aria-label={trialWords.wins}>
        {colours.map(({ name, look, paint, wins }) => (
          <Bar key={name} name={kitWords.seat(name)} wins={wins} paint={paint} {...scale}>
            <Vignette>{Character && <Character look={look} paint={paint} />}</Vignette>
          </Bar>
        ))}
        <Bar name={trialWords.starter} wins={starter_wins} {...scale}>
          <Flag aria-hidden="true" />
        </Bar>
      </ul>
    </>
  );
}

export function Findings({ game, trial }: { game: string; trial: Trial }) {
  const { median, short, long } = trial.length;
  return (
    <>
      <div class="finding">
        <Clock aria-hidden="true" />
        <span>
          <strong>{trialWords.about(minutes(median.value))}</strong> ({ends(median).join("–")})
        </span>
        <p>{trialWords.mostGames(minutes(short), minutes(long))}</p>
      </div>
      {trial.cut_short > 0 && <p class="fault">{trialWords.cutShort(trial.cut_short)}</p>}
      {trial.contest && <Colours game={game} contest={trial.contest} />}
      {trial.team_wins && (
        <ul>
          <Bar name={trialWords.teamWins} wins={trial.team_wins}>
            <Trophy aria-hidden="true" />
          </Bar>
        </ul>
      )}
      <small>{trialWords.caveat}</small>
    </>
  );
}
