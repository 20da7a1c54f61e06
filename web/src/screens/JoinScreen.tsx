import { useSignal } from "@preact/signals";
import { House, LoaderCircle, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { RoundButton } from "../kit/controls/RoundButton";
import { goHome, goOnToTable } from "../route";
import { api } from "../transport/api";
import { Problem } from "../transport/problem";
import { words } from "../words";
import { Seaside } from "./shared/Seaside";
import { useTitle } from "./shared/title";
import { invited } from "./table/Seating";

const ASK_AGAIN_MS = 1500;

/** Joins by a link's code at once, or else by one that is typed. */
export function JoinScreen({ linked }: { linked: string }) {
  useTitle(words.join);
  const code = useSignal("");
  const problem = useSignal<Problem | null>(null);
  const failWith = (cause: unknown) => {
    problem.value = Problem.from(cause);
  };
  const joinTyped = () =>
    code.value.trim() && api.join(code.value).then(({ id }) => goOnToTable(id), failWith);
  // The terminal's code is scanned before there is a game, and waits for one.
  const waiting = linked !== "" && (problem.value === null || problem.value.reason === "too-early");

  useEffect(() => {
    if (!waiting) return;
    const joinLinked = () =>
      api.join(linked).then(({ id }) => {
        invited.add(id);
        goOnToTable(id);
      }, failWith);
    const timer = setTimeout(joinLinked, problem.value ? ASK_AGAIN_MS : 0);
    return () => clearTimeout(timer);
  }, [problem.value]);

  return (
    <main class="join">
      <Seaside />
      <span class="back">
        <RoundButton icon={House} label={words.home} onPress={goHome} />
      </span>
      <h1>{waiting ? words.waitingForGame : words.join}</h1>
      {waiting ? (
        <LoaderCircle class="spin" size={64} aria-hidden="true" />
      ) : (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void joinTyped();
          }}
        >
          <label>
            {words.code}
            <input
              value={code}
              onInput={({ currentTarget }) => {
                code.value = currentTarget.value;
              }}
              maxLength={12}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </label>
          <RoundButton icon={Play} look="main" label={words.join} onPress={joinTyped} />
          <p role="alert">{problem.value?.sentence}</p>
        </form>
      )}
    </main>
  );
}
