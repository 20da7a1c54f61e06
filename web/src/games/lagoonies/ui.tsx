import "./ui.css";
import type { Shapes } from "../../generated/lagoonies";
import type { GameUi, Table } from "../../kit/game";
import { playEvent } from "./animation/events";
import { Sprites } from "./animation/sprites";
import { Board } from "./board/Board";
import { explain, lessonOf, meanwhile, onHint, promptFor } from "./guide";
import { FishingInput } from "./input/fishingInput";
import { Peering } from "./input/peering";
import { RaceInput } from "./input/raceInput";
import { ActionButton, cardOf } from "./panels/Controls";
import { Finale } from "./panels/Finale";
import { words } from "./words";

export { rulesPage } from "./help";

function describe(sprites: Sprites, event: Shapes["event"]): string | null {
  const who = sprites.coloursOf("seat" in event ? event.seat : 0);
  const known = (id: number) => sprites.sea.sprite(id)?.tile.kind ?? null;
  switch (event.kind) {
    case "scattered":
      return null;
    case "rolled":
      return words.rolled(who, event.pips);
    case "turned":
      return words.turned(event.pictures.length);
    case "called":
      return words.called(event.target);
    case "claimed":
      return words.claimed(event.starfish, event.hole);
    case "timed-out":
      return words.timedOut(who);
    case "lifted":
      return words.lifted(who, event.hole, words.shows(sprites.sea.seenThrough(event.hole)));
    case "closed":
      return words.closed;
    case "blocked":
      return words.blocked;
    case "dragged":
    case "pulled": {
      const pulled = event.kind === "pulled" ? event.tile : null;
      const news = event.tiles.flatMap(({ id, kind, hole }) =>
        kind && id !== pulled && hole === sprites.open.value && !known(id) ? kind : [],
      );
      const kind = event.tiles.find(({ id }) => id === pulled)?.kind ?? known(event.tile);
      const lines = [
        pulled !== null && words.pulled(who, kind),
        news.length && words.appears(news),
      ];
      return lines.filter(Boolean).join(" ") || null;
    }
    case "taken":
      return (event.provisional ? words.netted : words.taken)(who, event.ghost);
    case "dropped":
      return words.dropped(known(event.tile));
    case "busted":
      return words.busted(event.lost.length);
    case "banked":
      return words.banked(event.ghosts.length);
    case "passed":
      return words.passed(who);
  }
}

function announce(sprites: Sprites, event: Shapes["event"]): string | null {
  if (event.kind === "lifted") return words.fishes(sprites.coloursOf(event.seat));
  if (event.kind === "taken") return words.caught(event.ghost);
  if (event.kind === "rolled" && event.pips) return `${event.pips}!`;
  const spoken = ["rolled", "called", "timed-out", "blocked", "dropped", "busted", "banked"];
  return spoken.includes(event.kind) ? describe(sprites, event) : null;
}

export function open(table: Table<Shapes>): GameUi<Shapes> {
  const sprites = new Sprites(table.scenery, table.view.peek());
  const peering = new Peering(sprites);
  const race = new RaceInput(table, sprites, peering);
  const play = { table, sprites, peering, race, fishing: new FishingInput(table, sprites) };
  return {
    Board: () => <Board {...play} />,
    ActionButton: () => <ActionButton {...play} />,
    cardOf: (seat) => cardOf(sprites, seat),
    playEvent: (event, ms) => {
      if (event.kind === "lifted") peering.rest();
      return playEvent(sprites, event, ms);
    },
    settle: (view) => sprites.settle(view),
    describe: (event) => describe(sprites, event),
    announce: (event) => announce(sprites, event),
    lesson: (event) => lessonOf(sprites, event),
    prompt: (questions) => promptFor(play, questions),
    meanwhile: () => meanwhile(play),
    explain: (hint) => explain(play, hint),
    onHint: (hint) => onHint(play, hint),
    Finale: ({ ending }) => <Finale sprites={sprites} winners={ending.winners} />,
  };
}
