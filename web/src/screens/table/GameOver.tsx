import { Film, House, RotateCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Ending, SeatNow } from "../../generated/protocol";
import { tune } from "../../kit/audio/sound";
import { speak } from "../../kit/audio/voice";
import { RoundButton } from "../../kit/controls/RoundButton";
import type { Preview } from "../../kit/game";
import { wobble } from "../../kit/geometry";
import { goHome, goOnToTable, goToRecap } from "../../route";
import { api } from "../../transport/api";
import { words } from "../../words";
import { useOnce } from "../shared/requests";
import { SaveRecord } from "../shared/SaveRecord";
import { EvenAgain } from "./EvenAgain";

const SCRAPS = Array.from({ length: 44 }, (_, n) => n);

function Confetti({ paints }: { paints: string[] }) {
  return (
    <div class="confetti">
      {SCRAPS.map((n) => (
        <i
          key={n}
          style={{
            left: `${(100 * (n + wobble(n))) / SCRAPS.length}%`,
            top: `${100 * wobble(n + 300)}%`,
            background: paints[n % paints.length],
            animationDuration: `${3 + 3 * wobble(n + 100)}s`,
            animationDelay: `${-6 * wobble(n + 200)}s`,
          }}
        />
      ))}
    </div>
  );
}

interface Props {
  id: string;
  game: string;
  ending: Ending;
  seats: SeatNow[];
  preview: Preview;
  takesPart: boolean;
  children: ComponentChildren;
}

/** The end of a game, around the game's own picture of it. */
export function GameOver({ id, game, ending, seats, preview, takesPart, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  const won = ending.winners.length > 0;
  const again = useOnce(async () => goOnToTable((await api.rematch(id)).id));
  useEffect(() => {
    tune(won ? [0, 4, 7, 12, 7, 12, 16] : [7, 4, 5, 2, 4], 0.15);
    panel.current?.focus();
    speak(panel.current?.querySelector("h2")?.textContent ?? "");
  }, []);
  return (
    <div class="game-over">
      {won && (
        <Confetti paints={[...seats.map((seat) => seat.paint), "#fff", "#ff8fb8", "#2aa5d6"]} />
      )}
      <section
        class="finale"
        aria-labelledby="finale"
        data-outcome={ending.reason}
        tabindex={-1}
        ref={panel}
      >
        <div id="finale">{children}</div>
        {takesPart && <EvenAgain id={id} game={game} seats={seats} preview={preview} />}
        <div class="row">
          <RoundButton icon={House} label={words.home} onPress={goHome} />
          {takesPart && (
            <RoundButton icon={RotateCw} look="main" label={words.playAgain} onPress={again} />
          )}
          <span class="keepsakes">
            <RoundButton icon={Film} label={words.watchAgain} onPress={() => goToRecap(id)} />
            <SaveRecord id={id} />
          </span>
        </div>
      </section>
    </div>
  );
}
