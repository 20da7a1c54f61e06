import type { Penguin } from "../../../generated/penguin-plunge";
import { capital, lookUp, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";
import type { en } from "./en";

const little = ({ colour, number }: Penguin) => `${kit.seat(colour)} Nummer ${number}`;
const pond = (number: number) => `Teich ${number + 1}`;
const face = (name: string) =>
  lookUp(
    { action: "Schneeflocke", release: "Eiswürfel", "five more": "fünf weiter", blank: "nichts" },
    name,
  ) ?? kit.seat(name);

export const de: typeof en = {
  board: "Das Eis",
  roll: { movement: "Würfeln", action: "Mit dem rosa Würfel würfeln" },
  pull: "Am Griff ziehen",
  choosePond: "Wähle einen Teich auf dem Spielbrett",
  fishLeft: (fish) => plural(fish, "# Fisch", "# Fische"),
  standing: (carried, all) =>
    `${carried} von ${plural(all, "# kleinen Pinguin", "# kleinen Pinguinen")}`,
  space: ({ kind, name }, pondNumber) =>
    ({
      pond: `in ${pond(pondNumber)}`,
      igloo: "ins Iglu",
      action: `zur Schneeflocke auf ${name}`,
      release: `zum Eiswürfel auf ${name}`,
    })[kind] ?? `auf Scholle ${name}`,
  moveTo: (place, steps, gains) =>
    `Geh ${place}, ${plural(steps, "# Schritt", "# Schritte")} weit${gains ? ": genau das brauchst du" : ""}`,
  toTower: (penguin) => `${little(penguin)} auf den Turm schicken`,
  pickUp: (penguin) => `${little(penguin)} aufnehmen`,
  place: (penguin, number) => `${little(penguin)} in ${pond(number)} setzen`,
  face: (name) => `${capital(face(name))}!`,
  rolled: (colour, name) => `${kit.seat(colour)} würfelt: ${face(name)}.`,
  moved: (colour, place) => `${kit.seat(colour)} geht ${place}.`,
  collected: (colour, penguin) => `${kit.seat(colour)} holt Nummer ${penguin.number}.`,
  towered: (colour, penguin) => `${kit.seat(colour)} schickt ${little(penguin)} auf den Turm.`,
  plunged: (penguins) =>
    `${plural(penguins, "# Pinguin plumpst", "# Pinguine plumpsen")} in den See.`,
  whee: "Ab ins Wasser!",
  inPond: (penguin, number) => `${little(penguin)} ist in ${pond(number)}.`,
  nothing: {
    "no-move": "Hier geht es nicht weiter.",
    "none-in-ponds": "Kein Pinguin dieser Farbe ist in einem Teich.",
    "tower-empty": "Der Turm ist leer.",
  },
  wins: (colour) => `${kit.seat(colour)} ist zu Hause. Toll gespielt, alle zusammen!`,
  prompt: {
    roll: (colour) => `${kit.seat(colour)}, tipp auf den Würfel!`,
    actionRoll: "Tipp auf den rosa Würfel!",
    move: "Tipp auf einen Ring, dann gehst du dorthin.",
    pick: "Tipp auf einen kleinen Pinguin für den Turm.",
    pull: "Zieh am Eiswürfel!",
    place: "Tipp auf einen Teich für diesen Pinguin.",
  },
  lesson: {
    fish: "Jeder deiner Fische bringt dich zwei Schritte weiter.",
    eats: "Der kleine Pinguin hat Hunger und frisst einen Fisch.",
    fetch: "Hol deine kleinen Pinguine, zuerst die Nummer 1.",
    short: "Du darfst auch früher stehen bleiben.",
    slide: "Die rote Rutsche führt in den Teich.",
    steps: "Über die Holztreppe geht es wieder hinaus.",
    jump: "Ist eine Scholle besetzt, springst du zur nächsten.",
    cap: "Auf der Mütze sind die Kleinen sicher.",
    snowflake: "Bei der Schneeflocke kommt der rosa Würfel dran.",
    tower: "Ein kleiner Pinguin dieser Farbe muss auf den Turm.",
    five: "Fünf Schritte weiter!",
    cube: "Der Eiswürfel lässt alle aus dem Turm.",
    ponds: "In jeden Teich passt von jeder Farbe nur einer.",
    waiting: "Deiner sitzt im Turm, also geh zu einem Eiswürfel.",
    home: "Du hast alle, jetzt schnell heim ins Iglu!",
  },
  because: {
    win: "Geh in dein Iglu, dann hast du gewonnen!",
    homeward: "Hier geht es nach Hause.",
    "extra-roll": "Hier darfst du den rosa Würfel werfen.",
    "open-tower": "So geht der Turm auf.",
    "good-spot": "Hier kannst du gut warten.",
    collect: ({ number }) => `Deine Nummer ${number} ist in diesem Teich!`,
    approach: ({ number }) => `So kommst du näher zu deiner Nummer ${number}.`,
    free: ({ number }) => `So hilfst du deiner Nummer ${number} aus dem Turm.`,
    "lock-up": ({ colour }) => `Den hier braucht ${kit.seat(colour)}.`,
    "least-missed": (penguin) => `${little(penguin)} kann im Turm warten.`,
    "keep-near": ({ number }) => `In diesem Teich erreichst du deine Nummer ${number} gut.`,
    "send-far": ({ colour }) => `Dieser Teich ist für ${kit.seat(colour)} ein Umweg.`,
    fits: ({ number }) => `In diesem Teich ist Platz für die Nummer ${number}.`,
    "make-room": (penguin) => `Niemand braucht ${little(penguin)}, also ab dorthin.`,
  },
  rules: {
    goal: (count) =>
      `Hol ${plural(count, "deinen kleinen Pinguin aus seinem Teich", "deine # kleinen Pinguine der Reihe nach aus den Teichen")}. Wer danach zuerst im eigenen Iglu ist, gewinnt.`,
    move: "Würfle und tipp auf einen Ring. Die Richtung ist frei, und du darfst früher stehen bleiben.",
    jump: "Endet dein Zug auf einem anderen großen Pinguin, springst du zur nächsten freien Scholle.",
    slide:
      "In einen Teich geht es über die Rutsche. Dort endet dein Zug, und du holst deinen nächsten Pinguin, wenn er da ist.",
    steps: "In einem späteren Zug verlässt du den Teich über die Holztreppe.",
    snowflake:
      "Bei der Schneeflocke, auf dem Würfel oder auf einem Feld, würfelst du mit dem rosa Würfel.",
    tower:
      "Zeigt der rosa Würfel eine Farbe, schickst du einen kleinen Pinguin dieser Farbe aus einem Teich auf den Turm. Wer auf einer Mütze sitzt, ist sicher.",
    five: (exact) =>
      `Zeigt der rosa Würfel +5, gehst du ${exact ? "genau fünf Schritte weiter, außer ein Teich oder dein Iglu beendet den Zug" : "bis zu fünf Schritte weiter"}.`,
    cube: "Der Eiswürfel, auf dem rosa Würfel oder auf einer Scholle, leert den Turm.",
    ponds: (holds) =>
      `Danach wählst du für jeden Pinguin aus dem Turm einen Teich. Ein Teich hat Platz für ${plural(holds, "einen", "#")}, und nie für zwei von einer Farbe.`,
    samePond: (collects) =>
      `Kommt dein nächster Pinguin in den Teich, in dem du stehst, ${collects ? "nimmst du ihn sofort auf" : "musst du erst hinaus und wieder hinein"}.`,
  },
};
