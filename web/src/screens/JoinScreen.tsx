import { useSignal } from "@preact/signals";
import { House, LoaderCircle, Play } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { RoundButton } from "../kit/controls/RoundButton";
import { goHome, goOnToTable, route } from "../route";
import { api } from "../transport/api";
import { Problem } from "../transport/problem";
import { words } from "../words";
import { useUntilDone } from "./shared/requests";
import { Seaside } from "./shared/Seaside";
import { useTitle } from "./shared/title";
import { watching } from "./table/seats";

/** A link waits these out. The terminal's is scanned before there is a game. */
const PASSING: Problem["reason"][] = ["too-early", "unreachable", "not-saved"];

/** Joins by a link's code at once, or else by one that is typed. */
export function JoinScreen({ linked }: { linked: string }) {
  useTitle(words.join);
  const code = useSignal("");
  const problem = useSignal<Problem | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const join = async (by: string) => {
    try {
      const { id } = await api.join(by);
      if (route.value.screen !== "join") return;
      watching.value = "no";
      goOnToTable(id);
    } catch (cause) {
      problem.value = Problem.from(cause);
    }
  };
  const joinTyped = () => code.value.trim() && join(code.value);
  const waiting = linked !== "" && (!problem.value || PASSING.includes(problem.value.reason));
  const waitsFor = problem.value?.reason === "too-early" ? words.waitingForGame : words.loading;
  useUntilDone(!waiting, () => join(linked));
  useEffect(() => field.current?.focus(), []);

  return (
    <main class="join">
      <Seaside />
      <span class="back">
        <RoundButton icon={House} label={words.home} onPress={goHome} />
      </span>
      <h1>{waiting ? waitsFor : words.join}</h1>
      {waiting ? (
        <>
          <LoaderCircle class="spin" size={64} aria-hidden="true" />
          <p role="alert">{problem.value?.reason !== "too-early" && problem.value?.sentence}</p>
        </>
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
              ref={field}
              placeholder="••• •••"
              value={code}
              onInput={({ currentTarget }) => {
                code.value = currentTarget.value;
              }}
              maxLength={12}
              autocomplete="off"
              enterkeyhint="go"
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
