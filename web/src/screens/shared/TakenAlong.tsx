import { Users } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { speak } from "../../kit/audio/voice";
import { takenTo } from "../../transport/group";
import { shelfWords } from "../../words/shelf";

/** Says why the page has changed games by itself. */
export function TakenAlong() {
  const way = takenTo.value;
  const sentence = way && (way.is_over ? shelfWords.lastGame : shelfWords.nextGame);
  useEffect(() => {
    if (sentence) speak(sentence);
  }, [way]);
  return (
    sentence && (
      <div class="notice good-news" role="status">
        <Users aria-hidden="true" />
        <p>{sentence}</p>
      </div>
    )
  );
}
