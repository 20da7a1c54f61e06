import { Check, UserRoundMinus } from "lucide-preact";
import type { ColourOnOffer } from "../../generated/protocol";
import { tint } from "../../kit/art/paint";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import type { Preview } from "../../kit/game";
import { press } from "../../kit/input/press";
import { words as kitWords } from "../../kit/words";
import { words } from "../../words";
import { Sheet } from "../shared/Sheet";

interface Props {
  preview: Preview;
  free: ColourOnOffer[];
  /** The colour that is being changed, if it is not a new seat. It can also be left out. */
  leaves: string | undefined;
  onChoose(colour: string | undefined): void;
  onClose(): void;
}

export function CharacterSheet({ preview, free, leaves, onChoose, onClose }: Props) {
  const title = leaves ? words.change(kitWords.seat(leaves)) : words.pickSeat;
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="picture-choices tiles">
        {free.map(({ name, look, paint }) => (
          <button
            key={name}
            type="button"
            aria-label={words.plays(kitWords.seat(name))}
            style={{ "--pale": tint(paint, 0.62) }}
            {...press(() => onChoose(name))}
          >
            <Vignette>
              <preview.Character look={look} paint={paint} />
            </Vignette>
          </button>
        ))}
      </div>
      <div class="row">
        {leaves && (
          <RoundButton
            icon={UserRoundMinus}
            look="danger"
            label={words.leaveOut(kitWords.seat(leaves))}
            onPress={() => onChoose(undefined)}
          />
        )}
        <RoundButton icon={Check} label={words.close} onPress={onClose} />
      </div>
    </Sheet>
  );
}
