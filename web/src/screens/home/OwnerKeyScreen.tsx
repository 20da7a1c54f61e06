import { useSignal } from "@preact/signals";
import { House } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { RoundButton } from "../../kit/controls/RoundButton";
import { goHome, goOnToHome, hideName, route } from "../../route";
import { api } from "../../transport/api";
import { Problem } from "../../transport/problem";
import { words } from "../../words";
import { shelfWords } from "../../words/shelf";
import { useFetched } from "../shared/requests";
import { Seaside } from "../shared/Seaside";
import { useTitle } from "../shared/title";

/** Shows the server the owner's key: a link's at once, or else one that is pasted. */
export function OwnerKeyScreen({ linked }: { linked: string }) {
  const { key: said } = shelfWords;
  const shelf = useFetched(() => api.shelf(0, 0)).value;
  const typed = useSignal("");
  const problem = useSignal<Problem | null>(null);
  const attempt = (request: Promise<unknown>) =>
    request.then(goOnToHome, (cause) => {
      problem.value = Problem.from(cause);
    });
  useTitle(said.title);
  useLayoutEffect(() => {
    if (!linked) return;
    hideName();
    void attempt(api.showKey(linked));
  }, [route.value]);
  if (!shelf || (linked && !problem.value)) return null;
  const isOwner = !(shelf instanceof Problem) && shelf.is_owner;
  return (
    <main class="owner-key">
      <Seaside />
      <header>
        <RoundButton icon={House} label={words.home} onPress={goHome} />
        <span />
      </header>
      <form
        class="reading"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(isOwner ? api.forgetKey() : api.showKey(typed.value));
        }}
      >
        <h1>{said.title}</h1>
        <p>{isOwner ? said.inUse : said.why}</p>
        {!isOwner && <p>{said.where}</p>}
        <div class="one-of">
          {!isOwner && (
            <input
              type="password"
              aria-label={said.label}
              placeholder={said.label}
              value={typed}
              onInput={({ currentTarget }) => {
                typed.value = currentTarget.value;
              }}
              required
              maxLength={2000}
              autocomplete="off"
            />
          )}
          <button type="submit">{isOwner ? said.forget : said.use}</button>
        </div>
        {problem.value && (
          <p
            class="fault"
            role="alert"
            ref={(shown) => shown?.scrollIntoView({ block: "nearest" })}
          >
            {problem.value.sentence}
          </p>
        )}
      </form>
    </main>
  );
}
