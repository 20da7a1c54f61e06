import { either, listed, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";
import type { en } from "./en";
import { counted, nameOf } from "./names";

const MEETS = {
  nothing: "",
  token: ": ein Plättchen umdrehen",
  cuff: ": eine Fußfessel nehmen",
  chamber: "",
  pirate: ": Vorsicht, ein Pirat",
  plank: ": Vorsicht, die Planke",
  cage: ": Vorsicht, du wirst eingesperrt",
};
const SIDES = { left: "linke", right: "rechte" };
const buoys = (count: number) =>
  count ? plural(count, "# Rettungsring", "# Rettungsringe") : "kein Rettungsring";
const gear = counted({
  lantern: ["# Laterne", "# Laternen"],
  net: ["# Netz", "# Netze"],
  cuff: ["# Fußfessel", "# Fußfesseln"],
});
const mit = (rolls: number[] | null) =>
  `mit ${rolls ? `einer ${either(rolls)}` : "irgendeiner Zahl"}`;
const FACES = { plank: "Planke", cage: "Käfig", happy: "nichts" };

export const de: typeof en = {
  board: "Das Piratenschiff",
  crew: "Die Kinder",
  inTheTeam: "Im Team",
  roll: { movement: "Würfeln", challenge: "Den Piratenwürfel werfen" },
  space: ({ kind, name, below }) =>
    ({
      start: "Boot",
      storeroom: "Lagerraum",
      cage: "Käfig",
      hatch: `Luke ${name}`,
      chamber: "Schatzkammer",
    })[kind as string] ?? `Feld ${name}${below ? ", unter Deck" : ""}`,
  whereIs: (piece, status, place) => `${nameOf(piece)}: ${status === "ashore" ? "an Land" : place}`,
  pick: (piece, where = nameOf(piece), gains = false) =>
    `Ziehen mit ${where}${gains ? ", kann etwas Gutes erreichen" : ""}`,
  moveTo: ({ piece, meets }, place) => `${nameOf(piece)}, Ziel ${place}${MEETS[meets]}`,
  walk: (side, count) => `Über die ${SIDES[side]} Planke gehen, darunter: ${buoys(count)}`,
  hang: (side, count) => `Unter die ${SIDES[side]} Planke legen, bisher: ${buoys(count)}`,
  free: (place) => `Hinausgehen, Ziel ${place}`,
  unlock: (door) => `Schloss ${door} aufbrechen`,
  lives: (count) => plural(count, "Noch # Herz", "Noch # Herzen"),
  gear: (has, needs) =>
    `Laternen: ${has.lantern} von ${needs.lantern}. Netze: ${has.net} von ${needs.net}. Fußfesseln: ${has.cuff} von ${needs.cuff}.`,
  won: "Der Schatz und der Schlüssel gehören euch!",
  lost: "Diesmal sind die Piraten entwischt. Alle sind in Sicherheit!",
  told: {
    escaped: (piece) => `${nameOf(piece)} entwischt zur Planke!`,
    rolled: (colour, pips) => `${kit.seat(colour)} würfelt ${pips ? `eine ${pips}` : "nichts"}.`,
    moved: (piece, place) => `${nameOf(piece)} ist angekommen: ${place}.`,
    passed: (steps) =>
      `Niemand kann genau ${plural(steps, "einen Schritt", "# Schritte")} gehen. Der Zug verfällt.`,
    snored: "Mit einer ungeraden Zahl gibt es keine Fußfessel.",
    flipped: {
      lantern: "Eine Laterne!",
      net: "Ein Netz!",
      cuff: "Eine Fußfessel!",
      lifebuoy: "Ein Rettungsring!",
      sledgehammer: "Ein Hammer!",
      pirate: "Oje, ein Pirat!",
      plank: "Oje, die Planke!",
    },
    met: {
      pirate: (piece) => `${nameOf(piece)} trifft einen Piraten.`,
      plank: (piece) => `${nameOf(piece)} muss über die Planke.`,
    },
    collected: {
      lantern: "Das Team behält die Laterne.",
      net: "Das Team behält das Netz.",
      cuff: "Das Team bekommt eine Fußfessel.",
    },
    spare: "Davon haben wir genug.",
    plankGone: "Das Plankenplättchen kommt weg.",
    "hatches-opened": "Die Luken sind offen!",
    challenged: {
      plank: "Die Planke!",
      cage: "Der Käfig!",
      happy: "Glück gehabt! Nichts passiert.",
    },
    rescued: (piece) => `Der Rettungsring bringt ${nameOf(piece)} zurück ins Boot.`,
    ashore: (piece) => `${nameOf(piece)} schwimmt an Land.`,
    caged: (piece) => `${nameOf(piece)} sitzt im Käfig.`,
    hung: (side) => `Der Rettungsring schwimmt unter der ${SIDES[side]}n Planke.`,
    freed: (pieces) =>
      `${listed(pieces.map(nameOf))} ${plural(pieces.length, "ist", "sind")} frei!`,
    unlocked: "Das Schloss zerbricht!",
    won: "Da ist der Schatz!",
    lost: "Nur noch ein Kind ist frei.",
  },
  prompt: {
    roll: (colour) => `${kit.seat(colour)}, tippe auf den Würfel!`,
    pick: "Tippe auf ein Kind.",
    move: "Tippe auf einen Kreis, um dorthin zu gehen.",
    another: "Dort ist es gefährlich. Tippe lieber auf dieses Kind.",
    challenge: "Tippe auf den roten Würfel!",
    walk: "Tippe auf eine Planke.",
    hang: "Tippe auf das Wasser unter einer Planke.",
    free: "Eine Sechs! Tippe auf eine Seite vom Käfig.",
    unlock: "Tippe auf ein Schloss, um es aufzubrechen!",
  },
  lesson: {
    headStart: "Eure Rettungsringe warten schon unter den Planken.",
    escape: "Solange ein Rettungsring da ist, entwischst du dem Käfig.",
    goal: "Bringt gemeinsam zwei Kinder zum Schatz der Piraten.",
    gear: (needs) => `Sucht zuerst ${gear(needs)}.`,
    team: "Du darfst mit jedem Kind ziehen.",
    token: "Lande auf einem Plättchen, um es umzudrehen.",
    danger: "Ein roter Kreis bedeutet Gefahr.",
    cuff: (rolls) => `Lande ${mit(rolls)} beim schlafenden Piraten, dann gibt es eine Fußfessel.`,
    challenge: "Der rote Würfel zeigt, was der Pirat macht.",
    rescue: "Ein Rettungsring bringt dich zurück ins Boot.",
    ashore: "Ohne Rettungsring schwimmst du an Land und bleibst dort.",
    lifebuoy: "Ein Rettungsring holt ein Kind aus dem Wasser.",
    cage: "Eine Sechs öffnet den Käfig.",
    hearts: "Wenn alle Herzen weg sind, gewinnen die Piraten.",
    hatch: "Jetzt könnt ihr durch eine rote Luke nach unten.",
    below: "Unter Deck bist du als Pirat verkleidet und kannst nicht zurück nach oben.",
    hammer: "Sucht unter den goldenen Plättchen nach einem Hammer.",
    chamber: "Zwei Kinder müssen durch die offene Tür.",
  },
  because: {
    win: "Geh hinein, dann gehört der Schatz euch!",
    chamber: "In der Schatzkammer bist du sicher.",
    cuff: "Dort bekommst du eine Fußfessel.",
    silver: "Unter dem Plättchen liegt vielleicht etwas, das wir brauchen.",
    gold: "Unter dem Plättchen liegt vielleicht der Hammer.",
    "find-lifebuoy": "Unter dem Plättchen liegt vielleicht ein Rettungsring.",
    down: "Hier geht es hinunter zum Schatz.",
    closer: "So kommst du näher an das, was wir brauchen.",
    wait: "Bleib in Sicherheit, bis eine Sechs den Käfig öffnet.",
    safe: "Dort kann nichts Schlimmes passieren.",
    "least-bad": "Kein Zug ist jetzt sicher, also nimm den besten.",
    "worth-it": "Das ist gefährlich, hilft uns aber am meisten.",
    rescue: "Unter dieser Planke schwimmt ein Rettungsring.",
    either: "Keine Planke hat einen Rettungsring, also nimm diese.",
    lifebuoy: "Dort kann der Rettungsring jemanden retten.",
    free: "Geh auf dieser Seite hinaus, dann bist du frei!",
    unlock: "Brich dieses Schloss auf, dann ist die Tür offen!",
  },
  rules: {
    goal: (pieces) =>
      `Ihr seid ein Team mit ${pieces} Kindern. Ihr gewinnt, sobald zwei davon in der Schatzkammer sind.`,
    move: "Würfle, tippe auf ein beliebiges Kind und dann auf einen Kreis. Es geht genau so viele Schritte, in jede Richtung. Kinder dürfen sich überholen und ein Feld teilen.",
    token:
      "Endet dein Zug auf einem Plättchen, drehst du es um. Plättchen, an denen du vorbeigehst, tun nichts.",
    cuff: (rolls) =>
      `Endet dein Zug ${mit(rolls)} im Lagerraum, nimmst du dem schlafenden Piraten eine Fußfessel weg.`,
    gear: (needs) => `Die roten Luken gehen auf, sobald das Team ${gear(needs)} hat.`,
    challenge: (faces) =>
      `Bei einem Piraten wirfst du den roten Würfel: ${either(faces.map((face) => FACES[face]))}. Der Pirat bleibt liegen, also meide sein Feld.`,
    plank:
      "Wer über die Planke muss, wählt eine der beiden. Ohne Rettungsring darunter schwimmt das Kind an Land und scheidet aus.",
    plankToken: (stays) =>
      `Ein benutztes Plankenplättchen ${stays ? "bleibt liegen und wirkt weiter" : "kommt weg, und sein Feld ist sicher"}.`,
    lifebuoy:
      "Einen gefundenen Rettungsring legt ihr unter eine der Planken. Er bringt ein Kind zurück ins Boot und ist dann verbraucht.",
    cage: "Niemand darf durch den Käfig gehen, und wer darauf landet, wird eingesperrt.",
    six: (all, moves) =>
      `Jede Sechs befreit ${all ? "alle im Käfig" : "ein Kind aus dem Käfig"}, zu der Seite, die ihr wählt. ${moves ? "Danach geht ihr noch sechs Schritte" : "Damit ist der Zug zu Ende"}.`,
    below:
      "Wer durch eine Luke hinabsteigt, wird zum Piratenkind und kann nicht wieder hinaufgehen.",
    hammer:
      "Ein Hammer unter einem goldenen Plättchen bricht ein Schloss auf. Durch diese Tür kommst du mit jedem Wurf, der hoch genug ist.",
    hearts: (lives) =>
      `Die Piraten gewinnen, wenn nur noch ein Kind frei ist. Ihr habt ${plural(lives, "# Herz", "# Herzen")}, und jedes Kind im Käfig oder an Land kostet eins.`,
  },
};
