import type { Shapes } from "../../generated/penguin-plunge";
import type { GameUi, Table } from "../../kit/game";
import { playEvent } from "./animation/events";
import { Sprites } from "./animation/sprites";
import { Board } from "./board/Board";
import { explain, lessonOf, promptFor } from "./guide";
import { Layout, nameOf } from "./layout";
import { ActionButton, cardOf } from "./panels/Controls";
import { Finale } from "./panels/Finale";
import { words } from "./words";

export { rulesPage } from "./help";

function describe(sprites: Sprites, event: Shapes["event"]): string | null {
  const { layout } = sprites;
  const who = "seat" in event ? sprites.big(event.seat).colour : "";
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

function announce(sprites: Sprites, event: Shapes["event"]): string | null {
  if (event.kind === "rolled") return words.face(event.face);
  if (event.kind === "plunged") return words.whee;
  return ["moved", "dealt", "placed"].includes(event.kind) ? null : describe(sprites, event);
}

export function open(table: Table<Shapes>): GameUi<Shapes> {
  const sprites = new Sprites(new Layout(table.scenery), table.view.peek());
  return {
    Board: () => <Board table={table} sprites={sprites} />,
    ActionButton: () => <ActionButton table={table} sprites={sprites} />,
    cardOf: (seat) => cardOf({ table, sprites }, seat),
    playEvent: (event, ms, after) => playEvent(sprites, event, ms, after),
    settle: (view) => sprites.settle(view),
    describe: (event) => describe(sprites, event),
    announce: (event) => announce(sprites, event),
    lesson: (event) => lessonOf(sprites, event),
    prompt: ([question]) => (question ? promptFor(sprites, table.view.value, question) : null),
    explain: (hint) => explain(sprites, table.questions.value[0], hint),
    onHint: ({ reason }) => {
      if ("penguin" in reason) sprites.inHand.value = nameOf(reason.penguin);
    },
    Finale: ({ ending }) => <Finale sprites={sprites} winner={ending.winners[0] ?? 0} />,
  };
}
