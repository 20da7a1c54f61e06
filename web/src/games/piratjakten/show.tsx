import "./raid.css";
import type { Shapes } from "../../generated/piratjakten";
import type { Show, Table } from "../../kit/game";
import { Board } from "./Board";
import { NextThing, Players } from "./Controls";
import { Cast } from "./cast";
import { Finale } from "./Finale";
import { explain, lessonOf, promptFor } from "./guidance";
import { Layout } from "./layout";
import { movesIn } from "./offers";
import { Shelf } from "./Shelf";
import { tell } from "./story";
import { words } from "./words";

export { rulesPage } from "./guidance";

function describe(table: Table<Shapes>, layout: Layout, event: Shapes["event"]): string | null {
  const { told } = words;
  const place = (name?: string) => words.space(layout.space(name));
  switch (event.kind) {
    case "rolled":
      return told.rolled(table.seats[event.seat]?.colour ?? "", event.pips);
    case "moved":
      return told.moved(event.piece, place(event.route.at(-1)));
    case "passed":
      return told.passed(event.steps);
    case "flipped":
      return told.flipped[event.face];
    case "met":
      return told.met[event.hazard](event.piece);
    case "collected":
      return told.collected[event.gear];
    case "challenged":
      return told.challenged[event.face];
    case "walked":
      return (event.rescued ? told.rescued : told.ashore)(event.piece);
    case "caged":
      return told.caged(event.piece);
    case "hung":
      return told.hung(layout.sideOf(layout.tip(event.plank)));
    case "freed":
      return told.freed(event.pieces);
    case "set-aside":
      return event.face === "plank" ? told.plankGone : told.spare;
    default:
      return told[event.kind];
  }
}

export function open(table: Table<Shapes>): Show<Shapes> {
  const layout = new Layout(table.scenery);
  const cast = new Cast(layout, table.view.peek());
  return {
    Screen: () => (
      <>
        <div class="raid">
          <Board table={table} cast={cast} />
          <Shelf table={table} cast={cast} />
        </div>
        <Players table={table} />
        <NextThing table={table} cast={cast} />
      </>
    ),
    tell: (event, ms, after) => tell(cast, event, ms, after),
    settle: (view) => cast.settle(view),
    describe: (event) => describe(table, layout, event),
    announce: (event) => {
      if (event.kind === "rolled") return `${event.pips}!`;
      return ["moved", "met", "hung"].includes(event.kind) ? null : describe(table, layout, event);
    },
    lesson: (event) => lessonOf(cast, event),
    prompt: ([question]) => (question ? promptFor(table, cast, question) : null),
    explain: (hint) => explain(cast, hint),
    onHint: ({ action }) => {
      const moves = movesIn(table.questions.peek()[0]?.choices ?? []);
      cast.inHand.value = moves.find((move) => move.action === action)?.piece ?? null;
    },
    Finale: ({ ending }) => <Finale won={ending.winners.length > 0} count={cast.pieces.length} />,
  };
}
