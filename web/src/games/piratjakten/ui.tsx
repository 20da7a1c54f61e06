import "./ui.css";
import type { Shapes } from "../../generated/piratjakten";
import type { GameUi, Table } from "../../kit/game";
import { playEvent } from "./animation/events";
import { Sprites } from "./animation/sprites";
import { Board } from "./board/Board";
import { explain, lessonOf, promptFor } from "./guide";
import { movesIn } from "./input/targets";
import { Layout } from "./layout";
import { ActionButton, cardOf } from "./panels/Controls";
import { Finale } from "./panels/Finale";
import { Shelf } from "./panels/Shelf";
import { words } from "./words";

export { rulesPage } from "./help";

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
    case "escaped":
      return told.escaped(event.piece);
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

export function open(table: Table<Shapes>): GameUi<Shapes> {
  const layout = new Layout(table.scenery);
  const sprites = new Sprites(layout, table.view.peek());
  return {
    Board: () => (
      <>
        <Board table={table} sprites={sprites} />
        <Shelf table={table} sprites={sprites} />
      </>
    ),
    ActionButton: () => <ActionButton table={table} sprites={sprites} />,
    cardOf: (seat, skin) => cardOf(table, seat, skin),
    playEvent: (event, ms, after) => playEvent(sprites, event, ms, after),
    settle: (view) => sprites.settle(view),
    describe: (event) => describe(table, layout, event),
    announce: (event) => {
      if (event.kind === "rolled" && event.pips) return `${event.pips}!`;
      return ["moved", "met", "hung"].includes(event.kind) ? null : describe(table, layout, event);
    },
    lesson: (event) => lessonOf(sprites, event),
    prompt: ([question]) => (question ? promptFor(table, sprites, question) : null),
    explain: (hint) => explain(table, sprites, hint),
    onHint: ({ action }) => {
      const moves = movesIn(table.questions.peek()[0]?.choices ?? []);
      sprites.inHand.value = moves.find((move) => move.action === action)?.piece ?? null;
    },
    Finale: ({ ending }) => (
      <Finale won={ending.winners.length > 0} count={sprites.pieces.length} />
    ),
  };
}
