/** The button that shows a head start, and the sheet on which it is picked. */

import { useSignal } from "@preact/signals";
import { Check } from "lucide-preact";
import type { GameOnOffer } from "../../generated/protocol";
import { Pile } from "../../kit/art/Pile";
import { outlined } from "../../kit/art/paint";
import { tune } from "../../kit/audio/sound";
import { speak } from "../../kit/audio/voice";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import type { Preview } from "../../kit/game";
import { press } from "../../kit/input/press";
import { words } from "../../words";
import { headStartWords } from "../../words/headStarts";
import { Sheet } from "../shared/Sheet";

interface Props {
  game: GameOnOffer;
  preview: Preview;
  /** A seat's name, or the team's. */
  who: string;
  step: number;
  onChoose(step: number): void;
}

/** It stays open after a choice, to say what that gives. */
function HeadStartSheet({
  game,
  preview,
  who,
  step,
  onChoose,
  onClose,
}: Props & { onClose(): void }) {
  const sentence = (at: number) =>
    at ? preview.words.headStart(game.head_starts[at] ?? {}) : headStartWords.none;
  const choose = (at: number) => {
    tune([0, 2, 4, 7, 9, 12].slice(0, at + 1), 0.07);
    speak(sentence(at), "lesson");
    onChoose(at);
  };
  return (
    <Sheet title={headStartWords.title(who)} onClose={onClose}>
      <div class="picture-choices tiles steps">
        {[...game.head_starts.keys()].map((at) => (
          <button
            key={at}
            type="button"
            aria-label={headStartWords.steps(at)}
            aria-pressed={at === step}
            {...press(() => choose(at))}
          >
            <Vignette>
              <Pile count={at} Token={preview.HeadStartToken} />
            </Vignette>
          </button>
        ))}
      </div>
      <div class="gives">
        <p role="status">{sentence(step)}</p>
        <RoundButton icon={Check} label={words.close} onPress={onClose} />
      </div>
    </Sheet>
  );
}

export function HeadStart(props: Props) {
  const { preview, who, step } = props;
  const isOpen = useSignal(false);
  const show = (open: boolean) => () => {
    isOpen.value = open;
  };
  return (
    <>
      <button
        type="button"
        class="round head-start"
        aria-label={`${headStartWords.title(who)}: ${headStartWords.steps(step)}`}
        aria-haspopup="dialog"
        data-step={step}
        {...press(show(true))}
      >
        <Vignette>
          <Pile count={step} Token={preview.HeadStartToken} />
          {step === 0 && (
            <g transform="translate(28 28)" {...outlined(5)}>
              <circle r="18" fill="#fff" />
              <path d="M-8 0H8M0-8V8" />
            </g>
          )}
        </Vignette>
      </button>
      {isOpen.value && <HeadStartSheet {...props} onClose={show(false)} />}
    </>
  );
}
