import { useEffect } from "preact/hooks";
import { Vignette } from "../kit/Dock";
import type { Cover } from "../kit/game";
import { hush, speak } from "../kit/voice";
import { Problem } from "./api";
import { useFetched } from "./requests";
import { GrownUpsSheet } from "./Sheet";
import { words } from "./words";

/** The rules in pictures. A tap on one reads it aloud. */
export function RulesSheet({ cover, onClose }: { cover: Cover; onClose(): void }) {
  const game = useFetched(cover.load).value;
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
