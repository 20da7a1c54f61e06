import { catalogue, lookUp } from "../../../kit/language";
import type { Values } from "../../../workshop/description";

const named = (names: Record<string, string>, name: unknown) => lookUp(names, String(name)) ?? name;

const en = {
  plain: "Space",
  kinds: {
    start: { name: "Boats", ask: "Tap each space where pieces start." },
    silver: { name: "Silver", ask: "Tap each space that gets a silver token." },
    gold: { name: "Gold", ask: "Tap each space that gets a gold token." },
    cage: { name: "Cage", ask: "Tap the cage." },
    storeroom: { name: "Storeroom", ask: "Tap the storeroom, where the cuffs are." },
    hatch: { name: "Hatches", ask: "Tap a hatch. When all are there, tap Next." },
    chamber: { name: "Treasure", ask: "Tap the treasure chamber." },
  },
  down: "Tap the space that this hatch leads down to.",
  doors: [
    "Tap the space in front of one of its doors.",
    "Tap the space in front of its other door.",
  ],
  plank: {
    name: "Planks",
    ask: "Tap where a plank is nailed down. Or leave the planks to us, and tap Next.",
    start: "Tap the boat that a rescued piece goes to from here.",
  },
  movement: "Number die",
  needsSix: "Only a six opens the cage.",
  challenge: "Challenge die",
  faces: { plank: "Plank", cage: "Cage", happy: "Lucky" },
  tokens: { silver: "Silver tokens", gold: "Gold tokens" },
  things: {
    lantern: "Lanterns",
    net: "Nets",
    cuff: "Cuffs",
    sledgehammer: "Hammers",
    lifebuoy: "Lifebuoys",
    pirate: "Pirates",
    plank: "Planks",
  },
  gear: "Gear that opens the hatches",
  crew: "The children",
  pieces: "Pieces",
  problems: {
    "kind-missing": ({ kind }: Values): string => `Still missing on the ship: ${kindName(kind)}.`,
    "kind-twice": ({ kind }: Values): string => `${kindName(kind)}: a ship has only one.`,
    "board-count at doors": "The treasure chamber needs its two doors.",
    "chamber-linked": "Only its two doors lead to the treasure chamber. Unlink it from the track.",
    "not-a-hatch": "The marked space leads down, but is no hatch. Make it a hatch, or plain.",
    "not-a-boat": "A rescued piece must go from the plank to a boat.",
    "cage-sides": ({ count }: Values) => `The cage needs a link on either side, and has ${count}.`,
    "token-beside-cage": "Freed pieces step out on the marked space, so it must be plain.",
    "token-count": ({ colour, tokens, spaces }: Values): string =>
      `${named(words.tokens, colour)}: ${tokens} in the mix, and ${spaces} on the ship. These must be the same.`,
    "too-few-tokens": ({ face, needed, count }: Values): string =>
      `${named(words.things, face)}: the team needs ${needed}, but the tokens hold ${count}.`,
    "decks-joined": "The track joins the upper decks to the lower. Only hatches may lead down.",
    "behind-cage": "The only way to the marked spaces is through the cage.",
    "behind-chamber": "The only way to the marked spaces is through the treasure chamber.",
    "belongs-above": "The marked spaces belong on the upper decks, but lie below the hatches.",
    "belongs-below": "The marked spaces belong on the lower decks, below the hatches.",
    "never-landed-on": "With this die, no piece can ever land on the marked spaces.",
    "no-even-roll": "No even roll ends in the storeroom, so nobody could get a cuff.",
  },
};

const kindName = (kind: unknown): string => words.kinds[kind as keyof typeof en.kinds].name;

export const words: typeof en = catalogue({
  en,
  de: {
    plain: "Feld",
    kinds: {
      start: { name: "Boote", ask: "Tippe auf jedes Feld, auf dem Figuren starten." },
      silver: { name: "Silber", ask: "Tippe auf jedes Feld für ein silbernes Plättchen." },
      gold: { name: "Gold", ask: "Tippe auf jedes Feld für ein goldenes Plättchen." },
      cage: { name: "Käfig", ask: "Tippe auf den Käfig." },
      storeroom: { name: "Lager", ask: "Tippe auf den Lagerraum mit den Fußfesseln." },
      hatch: { name: "Luken", ask: "Tippe auf eine Luke. Sind alle da, auf Weiter." },
      chamber: { name: "Schatz", ask: "Tippe auf die Schatzkammer." },
    },
    down: "Tippe auf das Feld, zu dem diese Luke hinabführt.",
    doors: [
      "Tippe auf das Feld vor einer ihrer Türen.",
      "Tippe auf das Feld vor ihrer anderen Tür.",
    ],
    plank: {
      name: "Planken",
      ask: "Tippe dorthin, wo eine Planke sitzt. Oder auf Weiter: Dann setzen wir sie.",
      start: "Tippe auf das Boot, in das Gerettete von hier aus kommen.",
    },
    movement: "Zahlenwürfel",
    needsSix: "Nur eine Sechs öffnet den Käfig.",
    challenge: "Piratenwürfel",
    faces: { plank: "Planke", cage: "Käfig", happy: "Glück" },
    tokens: { silver: "Silberne Plättchen", gold: "Goldene Plättchen" },
    things: {
      lantern: "Laternen",
      net: "Netze",
      cuff: "Fußfesseln",
      sledgehammer: "Hämmer",
      lifebuoy: "Rettungsringe",
      pirate: "Piraten",
      plank: "Planken",
    },
    gear: "Ausrüstung für die Luken",
    crew: "Die Kinder",
    pieces: "Figuren",
    problems: {
      "kind-missing": ({ kind }) => `Auf dem Schiff fehlt noch: ${kindName(kind)}.`,
      "kind-twice": ({ kind }) => `${kindName(kind)}: Das gibt es auf einem Schiff nur einmal.`,
      "board-count at doors": "Die Schatzkammer braucht ihre zwei Türen.",
      "chamber-linked": "In die Schatzkammer führen nur ihre zwei Türen. Trenne sie vom Weg.",
      "not-a-hatch":
        "Das markierte Feld führt hinab, ist aber keine Luke. Mach eine Luke oder ein einfaches Feld daraus.",
      "not-a-boat": "Wer von der Planke gerettet wird, muss in ein Boot kommen.",
      "cage-sides": ({ count }) =>
        `Der Käfig braucht auf beiden Seiten eine Verbindung und hat ${count}.`,
      "token-beside-cage":
        "Auf das markierte Feld treten die Befreiten, also muss es ein einfaches sein.",
      "token-count": ({ colour, tokens, spaces }) =>
        `${named(words.tokens, colour)}: ${tokens} im Vorrat und ${spaces} auf dem Schiff. Es müssen gleich viele sein.`,
      "too-few-tokens": ({ face, needed, count }) =>
        `${named(words.things, face)}: Das Team braucht ${needed}, auf den Plättchen gibt es aber ${count}.`,
      "decks-joined":
        "Der Weg verbindet die oberen Decks mit den unteren. Nur Luken dürfen hinabführen.",
      "behind-cage": "Zu den markierten Feldern kommt man nur durch den Käfig.",
      "behind-chamber": "Zu den markierten Feldern kommt man nur durch die Schatzkammer.",
      "belongs-above":
        "Die markierten Felder gehören auf die oberen Decks, liegen aber unter den Luken.",
      "belongs-below": "Die markierten Felder gehören auf die unteren Decks, unter die Luken.",
      "never-landed-on": "Mit diesem Würfel kann keine Figur je auf den markierten Feldern landen.",
      "no-even-roll": "Keine gerade Zahl endet im Lagerraum, also bekäme niemand eine Fußfessel.",
    },
  },
  sv: {
    plain: "Ruta",
    kinds: {
      start: { name: "Båtar", ask: "Tryck på varje ruta där pjäserna startar." },
      silver: { name: "Silver", ask: "Tryck på varje ruta som får en silverbricka." },
      gold: { name: "Guld", ask: "Tryck på varje ruta som får en guldbricka." },
      cage: { name: "Bur", ask: "Tryck på buren." },
      storeroom: { name: "Förråd", ask: "Tryck på förrådet, där fotbojorna finns." },
      hatch: { name: "Luckor", ask: "Tryck på en lucka. När alla är med trycker du på Nästa." },
      chamber: { name: "Skatt", ask: "Tryck på skattkammaren." },
    },
    down: "Tryck på rutan som luckan leder ner till.",
    doors: ["Tryck på rutan framför den ena dörren.", "Tryck på rutan framför den andra dörren."],
    plank: {
      name: "Plankor",
      ask: "Tryck där en planka sitter fast. Eller på Nästa, så sätter vi dit dem.",
      start: "Tryck på båten dit en räddad pjäs kommer härifrån.",
    },
    movement: "Siffertärning",
    needsSix: "Bara en sexa öppnar buren.",
    challenge: "Pirattärning",
    faces: { plank: "Planka", cage: "Bur", happy: "Tur" },
    tokens: { silver: "Silverbrickor", gold: "Guldbrickor" },
    things: {
      lantern: "Lyktor",
      net: "Nät",
      cuff: "Fotbojor",
      sledgehammer: "Släggor",
      lifebuoy: "Livbojar",
      pirate: "Pirater",
      plank: "Plankor",
    },
    gear: "Utrustning som öppnar luckorna",
    crew: "Barnen",
    pieces: "Pjäser",
    problems: {
      "kind-missing": ({ kind }) => `Saknas fortfarande på skeppet: ${kindName(kind)}.`,
      "kind-twice": ({ kind }) => `${kindName(kind)}: får bara finnas en gång på ett skepp.`,
      "board-count at doors": "Skattkammaren behöver sina två dörrar.",
      "chamber-linked": "Bara de två dörrarna leder till skattkammaren. Klipp loss den från banan.",
      "not-a-hatch":
        "Den markerade rutan leder ner men är ingen lucka. Gör den till en lucka eller en vanlig ruta.",
      "not-a-boat": "En pjäs som räddas vid plankan måste komma till en båt.",
      "cage-sides": ({ count }) => `Buren behöver en koppling på var sida och har ${count}.`,
      "token-beside-cage":
        "Befriade pjäser går ut på den markerade rutan, så den måste vara vanlig.",
      "token-count": ({ colour, tokens, spaces }) =>
        `${named(words.tokens, colour)}: ${tokens} i högen och ${spaces} på skeppet. De måste vara lika många.`,
      "too-few-tokens": ({ face, needed, count }) =>
        `${named(words.things, face)}: laget behöver ${needed}, men på brickorna finns ${count}.`,
      "decks-joined": "Banan binder ihop de övre däcken med de nedre. Bara luckor får leda ner.",
      "behind-cage": "Enda vägen till de markerade rutorna går genom buren.",
      "behind-chamber": "Enda vägen till de markerade rutorna går genom skattkammaren.",
      "belongs-above":
        "De markerade rutorna hör hemma på de övre däcken men ligger under luckorna.",
      "belongs-below": "De markerade rutorna hör hemma på de nedre däcken, under luckorna.",
      "never-landed-on":
        "Med den här tärningen kan ingen pjäs någonsin hamna på de markerade rutorna.",
      "no-even-roll": "Inget jämnt slag slutar i förrådet, så ingen skulle få en fotboja.",
    },
  },
});
