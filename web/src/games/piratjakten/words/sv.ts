import { either, listed, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";
import type { en } from "./en";
import { counted, nameOf } from "./names";

const MEETS = {
  nothing: "",
  token: ": vänd en bricka",
  cuff: ": ta en fotboja",
  chamber: "",
  pirate: ": se upp, en pirat",
  plank: ": se upp, plankan",
  cage: ": se upp, du blir inlåst",
};
const SIDES = { left: "vänstra", right: "högra" };
const buoys = (count: number) => (count ? plural(count, "# livboj", "# livbojar") : "ingen livboj");
const gear = counted({
  lantern: ["# lykta", "# lyktor"],
  net: ["# nät", "# nät"],
  cuff: ["# fotboja", "# fotbojor"],
});
const FACES = { plank: "plankan", cage: "buren", happy: "ingenting" };

export const sv: typeof en = {
  board: "Piratskeppet",
  crew: "Barnen",
  inTheTeam: "Med i laget",
  roll: { movement: "Slå tärningen", challenge: "Slå pirattärningen" },
  space: ({ kind, name, below }) =>
    ({
      start: "en båt",
      storeroom: "förrådet",
      cage: "buren",
      hatch: `luckan ${name}`,
      chamber: "skattkammaren",
    })[kind as string] ?? `ruta ${name}${below ? ", under däck" : ""}`,
  whereIs: (piece, status, place) => `${nameOf(piece)}: ${status === "ashore" ? "i land" : place}`,
  pick: (piece, where = nameOf(piece), gains = false) =>
    `Flytta ${where}${gains ? ", som kan nå något bra" : ""}`,
  moveTo: ({ piece, meets }, place) => `${nameOf(piece)} till ${place}${MEETS[meets]}`,
  walk: (side, count) => `Gå på den ${SIDES[side]} plankan, som har ${buoys(count)}`,
  hang: (side, count) => `Lägg den under den ${SIDES[side]} plankan, som har ${buoys(count)}`,
  free: (place) => `Gå ut till ${place}`,
  unlock: (door) => `Slå sönder hänglås ${door}`,
  lives: (count) => plural(count, "# hjärta kvar", "# hjärtan kvar"),
  gear: (has, needs) =>
    `Lyktor: ${has.lantern} av ${needs.lantern}. Nät: ${has.net} av ${needs.net}. Fotbojor: ${has.cuff} av ${needs.cuff}.`,
  won: "Skatten och nyckeln är era!",
  lost: "Piraterna kom undan den här gången. Alla är i säkerhet!",
  told: {
    escaped: (piece) => `${nameOf(piece)} smiter till plankan!`,
    rolled: (colour, pips) => `${kit.seat(colour)} slår ${pips || "blankt"}.`,
    moved: (piece, place) => `${nameOf(piece)} går till ${place}.`,
    passed: (steps) =>
      `Ingen kan gå exakt ${plural(steps, "ett steg", "# steg")}, så turen går vidare.`,
    snored: "Ett udda tal ger ingen fotboja.",
    flipped: {
      lantern: "En lykta!",
      net: "Ett nät!",
      cuff: "En fotboja!",
      lifebuoy: "En livboj!",
      sledgehammer: "En slägga!",
      pirate: "Å nej, en pirat!",
      plank: "Å nej, plankan!",
    },
    met: {
      pirate: (piece) => `${nameOf(piece)} möter en pirat.`,
      plank: (piece) => `${nameOf(piece)} måste gå på plankan.`,
    },
    collected: {
      lantern: "Laget behåller lyktan.",
      net: "Laget behåller nätet.",
      cuff: "Laget får en fotboja.",
    },
    spare: "Sådana har vi så det räcker.",
    plankGone: "Plankbrickan läggs undan.",
    "hatches-opened": "Luckorna är öppna!",
    challenged: { plank: "Plankan!", cage: "Buren!", happy: "Vilken tur! Inget händer." },
    rescued: (piece) => `Livbojen tar ${nameOf(piece)} tillbaka till båten.`,
    ashore: (piece) => `${nameOf(piece)} simmar i land.`,
    caged: (piece) => `${nameOf(piece)} är inlåst i buren.`,
    hung: (side) => `Livbojen flyter under den ${SIDES[side]} plankan.`,
    freed: (pieces) => `${listed(pieces.map(nameOf))} är ${plural(pieces.length, "fri", "fria")}!`,
    unlocked: "Hänglåset går sönder!",
    won: "Där är skatten!",
    lost: "Bara ett barn är fortfarande fritt.",
  },
  prompt: {
    roll: (colour) => `${kit.seat(colour)}, tryck på tärningen!`,
    pick: "Tryck på ett barn.",
    move: "Tryck på en ring för att gå dit.",
    another: "Där är det farligt. Tryck på det här barnet i stället.",
    challenge: "Tryck på den röda tärningen!",
    walk: "Tryck på en planka.",
    hang: "Tryck på vattnet under en planka.",
    free: "En sexa! Tryck på en sida av buren.",
    unlock: "Tryck på ett hänglås för att slå sönder det!",
  },
  lesson: {
    headStart: "Era livbojar väntar redan under plankorna.",
    escape: "Så länge en livboj finns kvar smiter du från buren.",
    goal: "Hjälps åt att få två barn till piraternas skatt.",
    gear: (needs) => `Leta först efter ${gear(needs)}.`,
    team: "Du får flytta vilket barn du vill.",
    token: "Stanna på en bricka för att vända den.",
    danger: "En röd ring betyder fara.",
    cuff: (rolls) =>
      `Stanna hos den sovande piraten${rolls ? ` med ${either(rolls)}` : ""}, så får du en fotboja.`,
    challenge: "Den röda tärningen visar vad piraten gör.",
    rescue: "En livboj tar dig tillbaka till båten.",
    ashore: "Utan livboj simmar du i land och stannar där.",
    lifebuoy: "En livboj räddar ett barn ur vattnet.",
    cage: "En sexa öppnar buren.",
    hearts: "När alla hjärtan är borta vinner piraterna.",
    hatch: "Nu kan ni gå ner genom en röd lucka.",
    below: "Under däck är du utklädd till pirat och kan inte klättra upp igen.",
    hammer: "Leta efter en slägga under guldbrickorna.",
    chamber: "Två barn måste gå in genom den öppna dörren.",
  },
  because: {
    win: "Gå in, så är skatten er!",
    chamber: "I skattkammaren är du trygg.",
    cuff: "Där får du en fotboja.",
    silver: "Under den brickan kan det finnas något vi behöver.",
    gold: "Släggan kan ligga under den brickan.",
    "find-lifebuoy": "Det kan ligga en livboj under den brickan.",
    down: "Skatten finns här nere.",
    closer: "Då kommer du närmare det vi behöver.",
    wait: "Håll dig i säkerhet tills en sexa öppnar buren.",
    safe: "Där kan inget farligt hända.",
    "least-bad": "Inget drag är säkert nu, så ta det bästa.",
    "worth-it": "Det är farligt, men det hjälper laget mest.",
    rescue: "Det finns en livboj under den plankan.",
    either: "Ingen planka har någon livboj, så ta den här.",
    lifebuoy: "Där kan livbojen rädda någon.",
    free: "Gå ut på den här sidan, så är du fri!",
    unlock: "Slå sönder det här låset, så är dörren öppen!",
  },
  rules: {
    goal: (pieces) =>
      `Ni är ett enda lag, med ${pieces} barn. Ni vinner när två av dem är i skattkammaren.`,
    move: "Slå tärningen, tryck på vilket barn som helst och sedan på en ring. Gå exakt så många steg, åt valfritt håll. Barnen får gå förbi varandra och dela ruta.",
    token: "Slutar draget på en bricka vänder du den. Brickor som du går förbi gör ingenting.",
    cuff: (rolls) =>
      `Slutar draget i förrådet med ${rolls ? either(rolls) : "vilket slag som helst"} tar du en fotboja från den sovande piraten.`,
    gear: (needs) => `De röda luckorna öppnas när laget har ${gear(needs)}.`,
    challenge: (faces) =>
      `Hos en pirat slår du den röda tärningen: ${either(faces.map((face) => FACES[face]))}. Piraten ligger kvar, så undvik den rutan.`,
    plank:
      "Den som måste gå på plankan väljer en av de två. Finns ingen livboj under den simmar barnet i land och är ute.",
    plankToken: (stays) =>
      `En använd plankbricka ${stays ? "ligger kvar och gäller igen" : "läggs undan, så rutan blir säker"}.`,
    lifebuoy:
      "En livboj som ni hittar läggs under valfri planka. Den tar ett barn tillbaka till båten och är sedan förbrukad.",
    cage: "Ingen får gå genom buren, och den som stannar på den blir inlåst.",
    six: (all, moves) =>
      `Varje sexa befriar ${all ? "alla i buren" : "ett barn ur buren"}, åt det håll ni väljer. ${moves ? "Sedan går ni också sex steg" : "Sedan är turen slut"}.`,
    below: "Ett barn som går ner genom en lucka blir ett piratbarn och kan inte gå upp igen.",
    hammer:
      "En slägga under en guldbricka slår sönder ett hänglås. Genom den dörren kommer du med alla slag som räcker fram.",
    hearts: (lives) =>
      `Piraterna vinner när bara ett barn är fritt. Ni har ${plural(lives, "# hjärta", "# hjärtan")}, och varje barn i buren eller i land kostar ett.`,
  },
};
