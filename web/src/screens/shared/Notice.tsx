import { CircleAlert, House, LoaderCircle, RotateCw } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { site } from "#site";
import { Crab } from "../../guide/Crab";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import { language } from "../../kit/language";
import { goHome, route } from "../../route";
import { notice, Problem } from "../../transport/problem";
import { words } from "../../words";
import { Seaside } from "./Seaside";

export function Notice() {
  const element = useRef<HTMLDivElement>(null);
  const problem = notice.value;
  // As a popover it shows above an open sheet too.
  useEffect(() => element.current?.showPopover?.(), [problem]);
  return (
    problem && (
      <div class="notice" role="alert" popover="manual" ref={element}>
        <CircleAlert aria-hidden="true" />
        <p>
          {problem.sentence} {language.value === "en" && <small>{problem.details}</small>}
        </p>
      </div>
    )
  );
}

/** A whole screen for a game that is on its way. */
export function Opening() {
  return (
    <main class="dead-end">
      <LoaderCircle class="spin" size={64} role="img" aria-label={words.loading} />
    </main>
  );
}

/** A whole screen for a problem that leaves nothing else to show. */
export function DeadEnd({ problem }: { problem: Problem }) {
  return (
    <main class="dead-end">
      <Seaside />
      <Vignette>
        <Crab />
      </Vignette>
      <h1>{problem.sentence}</h1>
      {problem.reason === "no-table" && !site && <p>{words.askForCode}</p>}
      {problem.reason === Problem.unexplained ||
      site?.failure.value ||
      route.value.screen === "home" ? (
        <RoundButton
          icon={RotateCw}
          look="main"
          label={words.tryAgain}
          onPress={() => location.reload()}
        />
      ) : (
        <RoundButton icon={House} look="main" label={words.home} onPress={goHome} />
      )}
    </main>
  );
}
