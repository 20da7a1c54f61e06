import type { Penguin } from "../../../generated/penguin-plunge";
import { capital, lookUp, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";
import type { en } from "./en";

const little = ({ colour, number }: Penguin) => `${kit.colour(colour)} nummer ${number}`;
const pond = (number: number) => `damm ${number + 1}`;
const face = (name: string) =>
  lookUp(
    { action: "snöflingan", release: "iskuben", "five more": "fem steg till", blank: "blankt" },
    name,
  ) ?? kit.colour(name);

export const sv: typeof en = {
  board: "Isen",
  roll: { movement: "Slå tärningen", action: "Slå den rosa tärningen" },
  pull: "Dra i handtaget",
  choosePond: "Välj en damm på spelplanen",
  fishLeft: (fish) => plural(fish, "# fisk", "# fiskar"),
  standing: (carried, all) => `${carried} av ${plural(all, "# liten pingvin", "# små pingviner")}`,
  space: ({ kind, name }, pondNumber) =>
    ({
      pond: pond(pondNumber),
      igloo: "igloon",
      action: `snöflingan på ${name}`,
      release: `iskuben på ${name}`,
    })[kind] ?? `isflak ${name}`,
  moveTo: (place, steps, gains) =>
    `Gå till ${place}, ${steps} steg bort${gains ? ": precis vad du behöver" : ""}`,
  toTower: (penguin) => `Skicka ${little(penguin)} till tornet`,
  pickUp: (penguin) => `Lyft upp ${little(penguin)}`,
  place: (penguin, number) => `Sätt ${little(penguin)} i ${pond(number)}`,
  face: (name) => `${capital(face(name))}!`,
  rolled: (colour, name) => `${kit.seat(colour)} slår ${face(name)}.`,
  moved: (colour, place) => `${kit.seat(colour)} går till ${place}.`,
  collected: (colour, penguin) => `${kit.seat(colour)} hämtar nummer ${penguin.number}.`,
  towered: (colour, penguin) => `${kit.seat(colour)} skickar ${little(penguin)} till tornet.`,
  plunged: (penguins) => `${plural(penguins, "# pingvin", "# pingviner")} plumsar i sjön.`,
  whee: "Ner i plurret!",
  inPond: (penguin, number) => `${capital(little(penguin))} är i ${pond(number)}.`,
  nothing: {
    "no-move": "Det finns ingenstans att gå.",
    "none-in-ponds": "Ingen pingvin med den färgen är i en damm.",
    "tower-empty": "Tornet är tomt.",
  },
  wins: (colour) => `${kit.seat(colour)} är hemma. Bra spelat, allihop!`,
  prompt: {
    roll: (colour) => `${kit.seat(colour)}, tryck på tärningen!`,
    actionRoll: "Tryck på den rosa tärningen!",
    move: "Tryck på en ring så går du dit.",
    pick: "Tryck på en liten pingvin som ska till tornet.",
    pull: "Dra i iskuben!",
    place: "Tryck på en damm åt den här pingvinen.",
  },
  lesson: {
    fish: "Varje fisk tar dig två steg längre.",
    eats: "Den lilla pingvinen är hungrig och äter upp en fisk.",
    fetch: "Hämta dina små pingviner, och börja med nummer 1.",
    short: "Du får stanna innan stegen är slut.",
    slide: "Den röda rutschkanan går ner i dammen.",
    steps: "Trätrappan leder upp ur dammen.",
    jump: "Är isflaket upptaget hoppar du till nästa.",
    cap: "På mössan sitter de små tryggt.",
    snowflake: "Snöflingan betyder att man slår den rosa tärningen.",
    tower: "En liten pingvin med den här färgen ska upp i tornet.",
    five: "Fem steg till!",
    cube: "Iskuben släpper ut alla ur tornet.",
    ponds: "I en damm får det bara plats en av varje färg.",
    waiting: "Din sitter i tornet, så gå till en iskub.",
    home: "Nu har du alla, skynda hem till igloon!",
  },
  because: {
    win: "Gå in i din igloo så vinner du!",
    homeward: "Den här vägen leder hem.",
    "extra-roll": "Här får du slå den rosa tärningen.",
    "open-tower": "Då öppnas tornet.",
    "good-spot": "Här är ett bra ställe att vänta på.",
    collect: ({ number }) => `Din nummer ${number} är i den dammen!`,
    approach: ({ number }) => `Då kommer du närmare din nummer ${number}.`,
    free: ({ number }) => `Då hjälper du din nummer ${number} ut ur tornet.`,
    "lock-up": ({ colour }) => `Den här behöver ${kit.seat(colour)}.`,
    "least-missed": (penguin) => `${capital(little(penguin))} kan vänta i tornet.`,
    "keep-near": ({ number }) => `I den dammen når du lätt din nummer ${number}.`,
    "send-far": ({ colour }) => `Den dammen är en omväg för ${kit.seat(colour)}.`,
    fits: ({ number }) => `I den dammen finns det plats för nummer ${number}.`,
    "make-room": (penguin) => `Ingen behöver ${little(penguin)}, så den kan vara där.`,
  },
  rules: {
    goal: (count) =>
      `Hämta ${plural(count, "din lilla pingvin ur dammen", "dina # små pingviner ur dammarna i nummerordning")}. Den som sedan först är hemma i sin igloo vinner.`,
    move: "Slå tärningen och tryck på en ring. Du får gå åt vilket håll du vill, och du får stanna tidigare.",
    jump: "Slutar ditt drag på en annan stor pingvin hoppar du vidare till nästa lediga isflak.",
    slide:
      "Du kommer ner i en damm via rutschkanan. Där slutar draget, och du hämtar din nästa pingvin om den är där.",
    steps: "En senare tur lämnar du dammen via trätrappan.",
    snowflake:
      "Snöflingan, på tärningen eller på en ruta, ger dig ett slag med den rosa tärningen.",
    tower:
      "En färg på den rosa tärningen: skicka en liten pingvin med den färgen från en damm till tornet. De som sitter på en mössa är trygga.",
    five: (exact) =>
      `Visar den rosa tärningen +5 går du ${exact ? "exakt fem steg till, om inte en damm eller din igloo avslutar draget" : "högst fem steg till"}.`,
    cube: "Iskuben, på den rosa tärningen eller på ett isflak, tömmer tornet.",
    ponds: (holds) =>
      `Sedan väljer du en damm åt varje pingvin som plumsade i. En damm rymmer ${holds}, och aldrig två med samma färg.`,
    samePond: (collects) =>
      `Hamnar din nästa pingvin i dammen där du står ${collects ? "hämtar du den direkt" : "måste du gå ut och in igen för att hämta den"}.`,
  },
};
