import { catalogue } from "../../../kit/language";
import type { Values } from "../../../workshop/description";

export const words = catalogue({
  en: {
    plain: "Floe",
    action: { name: "Snowflake", ask: "Tap each space where the action die is rolled." },
    release: { name: "Ice cube", ask: "Tap each space that opens the tower." },
    bridge: { name: "Bridge", ask: "Is there a bridge? Tap the spaces on it." },
    pond: {
      name: "Ponds",
      ask: "Tap the middle of a pond. When all are there, tap Next.",
      entrance: "Tap the space that leads into this pond.",
      exit: "Tap the space where you come out of this pond.",
    },
    igloo: {
      name: "Igloos",
      ask: (colour: string) => `Tap where ${colour} has its igloo.`,
      door: "Tap the space in front of this igloo.",
    },
    lake: "Lake",
    tower: { name: "Tower", ask: "Tap where the tower stands. Or leave it to us, and tap Next." },
    movement: "Number die",
    actionDie: "Action die",
    fiveMore: "Five more",
    penguins: "Little penguins",
    perColour: "Of each colour",
    perPond: "Room in a pond",
    problems: {
      "ponds-too-few": ({ needed, count }: Values) =>
        `${needed} little penguins of a colour need ${needed} ponds. The board has ${count}.`,
      "ponds-too-small": ({ room, count }: Values) =>
        `The ponds have room for ${room}, but there are ${count} little penguins.`,
      "tower-never-opens":
        "Nothing opens the tower. Put an ice cube on the action die or on a space.",
    },
  },
  de: {
    plain: "Scholle",
    action: {
      name: "Flocke",
      ask: "Tippe auf jedes Feld, auf dem der Aktionswürfel geworfen wird.",
    },
    release: { name: "Eiswürfel", ask: "Tippe auf jedes Feld, das den Turm öffnet." },
    bridge: { name: "Brücke", ask: "Gibt es eine Brücke? Tippe auf ihre Felder." },
    pond: {
      name: "Teiche",
      ask: "Tippe in die Mitte eines Teichs. Sind alle da, auf Weiter.",
      entrance: "Tippe auf das Feld, das in diesen Teich führt.",
      exit: "Tippe auf das Feld, auf dem man aus diesem Teich kommt.",
    },
    igloo: {
      name: "Iglus",
      ask: (colour) => `Tippe dorthin, wo das Iglu von ${colour} steht.`,
      door: "Tippe auf das Feld vor diesem Iglu.",
    },
    lake: "See",
    tower: {
      name: "Turm",
      ask: "Tippe dorthin, wo der Turm steht. Oder auf Weiter: Dann setzen wir ihn.",
    },
    movement: "Zahlenwürfel",
    actionDie: "Aktionswürfel",
    fiveMore: "Fünf weiter",
    penguins: "Kleine Pinguine",
    perColour: "Von jeder Farbe",
    perPond: "Platz in einem Teich",
    problems: {
      "ponds-too-few": ({ needed, count }) =>
        `${needed} kleine Pinguine einer Farbe brauchen ${needed} Teiche. Das Brett hat ${count}.`,
      "ponds-too-small": ({ room, count }) =>
        `In den Teichen ist Platz für ${room}, aber es gibt ${count} kleine Pinguine.`,
      "tower-never-opens":
        "Nichts öffnet den Turm. Ein Eiswürfel muss auf den Aktionswürfel oder auf ein Feld.",
    },
  },
  sv: {
    plain: "Isflak",
    action: { name: "Snöflinga", ask: "Tryck på varje ruta där man slår händelsetärningen." },
    release: { name: "Iskub", ask: "Tryck på varje ruta som öppnar tornet." },
    bridge: { name: "Bro", ask: "Finns det en bro? Tryck på rutorna på den." },
    pond: {
      name: "Dammar",
      ask: "Tryck mitt i en damm. När alla är med trycker du på Nästa.",
      entrance: "Tryck på rutan som leder ner i den här dammen.",
      exit: "Tryck på rutan där man kommer upp ur den här dammen.",
    },
    igloo: {
      name: "Igloor",
      ask: (colour) => `Tryck där ${colour} har sin igloo.`,
      door: "Tryck på rutan framför den här igloon.",
    },
    lake: "Sjön",
    tower: { name: "Tornet", ask: "Tryck där tornet står. Eller på Nästa, så ställer vi dit det." },
    movement: "Siffertärning",
    actionDie: "Händelsetärning",
    fiveMore: "Fem steg till",
    penguins: "Små pingviner",
    perColour: "Av varje färg",
    perPond: "Plats i en damm",
    problems: {
      "ponds-too-few": ({ needed, count }) =>
        `${needed} små pingviner av en färg behöver ${needed} dammar. Spelplanen har ${count}.`,
      "ponds-too-small": ({ room, count }) =>
        `Dammarna har plats för ${room}, men det finns ${count} små pingviner.`,
      "tower-never-opens":
        "Inget öppnar tornet. Sätt en iskub på händelsetärningen eller på en ruta.",
    },
  },
});
