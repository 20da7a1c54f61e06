import { useEffect } from "preact/hooks";
import { hush, speak } from "../../kit/audio/voice";
import { Vignette } from "../../kit/controls/Dock";
import type { Preview } from "../../kit/game";
import { Problem } from "../../transport/problem";
import { words } from "../../words";
import { useFetched } from "./requests";
import { GrownUpsSheet } from "./Sheet";

interface Props {
  preview: Preview;
  /** Gives the table's scenery, or a promise of it. */
  scenery(): unknown;
  onClose(): void;
}

/** One table's rules, in pictures. A tap on one reads it aloud. */
export function RulesSheet({ preview, scenery, onClose }: Props) {
  const rules = useFetched(async () => (await preview.load()).rulesPage(await scenery())).value;
  useEffect(() => hush, []);
  return (
    <GrownUpsSheet title={words.howToPlay} onClose={onClose}>
      {rules instanceof Problem ? (
        <p role="alert">{rules.sentence}</p>
      ) : (
        <ol class="rules-page">
          {rules?.map(({ text, picture }) => (
            <li key={text}>
              {/* A click, unlike a press, lets a finger scroll the page. */}
              <button type="button" onClick={() => speak(text, "lesson")}>
                <Vignette>{picture}</Vignette>
                {text}
              </button>
            </li>
          ))}
        </ol>
      )}
      <p>
        <small>{words.reconstruction}</small>
      </p>
    </GrownUpsSheet>
  );
}
