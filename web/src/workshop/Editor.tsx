/** A draft in the making: its picture on one side, and the present step's panel on the other. */

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Coach } from "./Coach";
import type { Description } from "./description";
import { type Draft, STEPS } from "./draft";
import { benchFor } from "./drawing/bench";
import { Drawing } from "./drawing/Drawing";
import { Palette, ToolCoach } from "./drawing/Palette";
import { type Photo, ViewButtons } from "./drawing/ViewButtons";
import { Finish, FinishedBoard, playable } from "./Finish";
import { Header } from "./Header";
import { ProblemCount, ProblemList } from "./ProblemList";
import { guideFor, isAbout } from "./problems";
import { Settings } from "./Settings";
import { useCheck } from "./useCheck";
import { words } from "./words";

interface Props {
  draft: Draft;
  game: Description;
  photo: Photo;
  onBack(): void;
  onKept(): void;
}

export function Editor({ draft, game, photo, onBack, onKept }: Props) {
  const checking = useCheck(draft);
  const isListOpen = useSignal(false);
  const bench = useMemo(
    () => game.track && benchFor(draft, game.track, () => checking.value.limits),
    [draft],
  );
  const guide = guideFor(draft, game, bench);
  const [check, board] = [checking.value, draft.board.value];
  const steps = STEPS.filter((step) => bench || step !== "draw");
  const step = steps.includes(draft.step.value) ? draft.step.value : "settings";
  const settings = game.settings(board);
  const wrongSetting = check.problems.find((problem) =>
    settings.some((one) => isAbout(problem, one)),
  );
  const finished = step === "finish" && playable(check);
  const showList = (isOpen: boolean) => {
    isListOpen.value = isOpen;
  };
  useEffect(() => showList(false), [step]);
  const list = (
    <ProblemList
      check={check}
      say={guide.say}
      onPick={(problem) => {
        showList(false);
        guide.goTo(problem);
      }}
    />
  );
  return (
    <main
      class="workshop"
      data-step={step}
      data-track={bench && ""}
      data-list={isListOpen.value ? "" : undefined}
      data-checked={check.of === board ? "" : undefined}
      style={{ "--ground": bench?.things.value.track.ground }}
    >
      <Header draft={draft} steps={steps} shown={step} onBack={onBack} />
      <div class="easel">
        {bench && <Drawing bench={bench} picture={photo.picture.value} problems={check.problems} />}
        {game.Picture && (
          <game.Picture board={board} faulty={check.problems.flatMap(({ places }) => places)} />
        )}
        {bench && step === "draw" && (
          <div class="easel-buttons">
            <ProblemCount
              check={check}
              isOpen={isListOpen.value}
              onPress={() => showList(!isListOpen.value)}
            />
            <ViewButtons bench={bench} photo={photo} />
          </div>
        )}
        {game.Scene && finished && (
          <FinishedBoard
            key={JSON.stringify(finished)}
            game={draft.game}
            board={finished}
            Scene={game.Scene}
          />
        )}
      </div>
      <div class="panel">
        {step === "draw" && bench && (
          <>
            <ToolCoach bench={bench} />
            <Palette bench={bench} />
            <div class="reading list">{list}</div>
          </>
        )}
        {step === "settings" && (
          <>
            <Coach
              text={wrongSetting ? guide.say(wrongSetting) : words.compare}
              onNext={() => draft.turnTo("finish")}
            />
            <Settings
              draft={draft}
              settings={settings}
              limits={check.limits}
              problems={check.problems}
              say={guide.say}
            />
          </>
        )}
        {step === "finish" && (
          <Finish draft={draft} check={check} onKept={onKept}>
            {list}
          </Finish>
        )}
      </div>
    </main>
  );
}
