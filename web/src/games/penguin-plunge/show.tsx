import type { Shapes } from "../../generated/penguin-plunge";
import type { Show, Table } from "../../kit/game";
import { Board } from "./Board";
import { NextThing, Players } from "./Controls";
import { Cast } from "./cast";
import { Finale } from "./Finale";
import { explain, lessonOf, promptFor } from "./guidance";
import { Layout, nameOf } from "./layout";
import { tell } from "./story";
import { words } from "./words";

export { rulesPage } from "./guidance";

function describe(cast: Cast, event: Shapes["event"]): string | null {
  const { layout } = cast;
  const who = "seat" in event ? cast.big(event.seat).colour : "";
  switch (event.kind) {
    case "rolled":
      return words.rolled(who, event.face);
    case "moved": {
      const space = layout.space(event.route.at(-1));
      return words.moved(who, words.space(space, layout.ponds.indexOf(space)));
    }
    case "collected":
      return words.collected(who, event.penguin);
    case "towered":
      return words.towered(who, event.penguin);
    case "plunged":
      return words.plunged(event.penguins.length);
    case "dealt":
    case "placed":
      return words.inPond(event.penguin, event.pond);
    case "nothing":
      return words.nothing[event.why];
  }
}

function announce(cast: Cast, event: Shapes["event"]): string | null {
  if (event.kind === "rolled") return words.face(event.face);
  if (event.kind === "plunged") return words.whee;
  return ["moved", "dealt", "placed"].includes(event.kind) ? null : describe(cast, event);
}

export function open(table: Table<Shapes>): Show<Shapes> {
  const cast = new Cast(new Layout(table.scenery), table.view.peek());
  return {
    Screen: () => (
      <>
        <Board table={table} cast={cast} />
        <Players table={table} cast={cast} />
        <NextThing table={table} cast={cast} />
      </>
    ),
    tell: (event, ms, after) => tell(cast, event, ms, after),
    settle: (view) => cast.settle(view),
    describe: (event) => describe(cast, event),
    announce: (event) => announce(cast, event),
    lesson: (event) => lessonOf(cast, event),
    prompt: ([question]) => (question ? promptFor(cast, table.view.value, question) : null),
    explain: (hint) => explain(cast, hint),
    onHint: ({ reason }) => {
      if ("penguin" in reason) cast.inHand.value = nameOf(reason.penguin);
    },
    Finale: ({ ending }) => <Finale cast={cast} winner={ending.winners[0] ?? 0} />,
  };
}
