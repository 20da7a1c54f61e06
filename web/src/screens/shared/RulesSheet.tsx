import { useEffect } from "preact/hooks";
import { hush, speak } from "../../kit/audio/voice";
import { Vignette } from "../../kit/controls/Dock";
import type { Preview } from "../../kit/game";
import { Problem } from "../../transport/problem";
import { words } from "../../words";
import { useFetched } from "./requests";
import { GrownUpsSheet } from "./Sheet";

/** The rules in pictures. A tap on one reads it aloud. */
export function RulesSheet({ preview, onClose }: { preview: Preview; onClose(): void }) {
  const game = useFetched(preview.load).value;
  useEffect(() => hush, []);
  return (
    <GrownUpsSheet title={words.howToPlay} onClose={onClose}>
      {game instanceof Problem ? (
        <p role="alert">{words.trouble[game.reason]}</p>
      ) : (
        <ol class="rules-page">
          {game?.rulesPage().map(({ text, picture }) => (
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
