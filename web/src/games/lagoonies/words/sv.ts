import { capital, listed, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";
import type { en } from "./en";
import { contents, GHOSTS, type Kind, who } from "./parts";

const names = { ...GHOSTS, kraken: "bläckfisken" };
const full: Record<Kind, string> = {
  maggie: "sjöhästen Maggie",
  lisa: "maneten Lisa",
  don: "Don med mustaschen",
  luc: "snigeln Luc",
  bob: "blåsfisken Bob",
  al: "ålen Al",
  kraken: names.kraken,
};
const tile = (kind: Kind | null) => (kind ? names[kind] : "en okänd bricka");

export const sv: typeof en = {
  names,
  board: "Djuphavet",
  roll: "Slå tärningen",
  turn: "Vrid på bläckfiskfiguren",
  stop: "Sluta fiska",
  keep: "Sluta fiska och behåll fångsten",
  sought: (kind) => `Vi letar efter ${full[kind]}`,
  standing: (caught, all) => `${caught} av ${plural(all, "# spöke", "# spöken")}`,
  pickUp: (colour) => `Ta upp ${kit.colour(colour)} sjöstjärna`,
  lens: (hole) => `Lins ${hole + 1}`,
  shows: contents(names, "från sidan", (count) => plural(count, "# kant", "# kanter"), "tomt"),
  lift: (hole) => `Lyft lins ${hole + 1}`,
  take: (kind) => `Ta ${tile(kind)}`,
  pull: (kind) => `Dra fram ${tile(kind)}`,
  slide: (kind) => `Flytta ${tile(kind)}`,
  push: {
    up: "Knuffa brickan uppåt",
    right: "Knuffa brickan åt höger",
    down: "Knuffa brickan nedåt",
    left: "Knuffa brickan åt vänster",
  },
  fill: (colour) => `Fyll gömstället för ${kit.seat(colour)}`,
  rolled: (player, pips) => `${who(player)} slår ${pips || "blankt"}.`,
  turned: (pips) => `Havet snurrar ${plural(pips, "# bild", "# bilder")} framåt.`,
  called: (kind) => `Hitta ${full[kind]}!`,
  claimed: (colour, hole) => `${kit.seat(colour)} tar lins ${hole + 1}.`,
  first: (colour) => `${kit.seat(colour)} hann först. Välj en annan lins!`,
  dragIt: "Dra din sjöstjärna till din lins!",
  tooLate: (colour, owner, hole) =>
    `${kit.seat(owner)} hann först till lins ${hole + 1}. ${kit.seat(colour)} får välja en annan.`,
  counted: (player, seconds) =>
    `${who(player)} har ${plural(seconds, "# sekund", "# sekunder")} kvar.`,
  counts: (player, to) => `${who(player)} räknar till ${to}.`,
  timedOut: (player) => `Tiden är ute för ${who(player)}.`,
  fishes: (player) => `${who(player)} fiskar.`,
  lifted: (player, hole, shows) => `${who(player)} lyfter lins ${hole + 1}: ${shows}.`,
  closed: "Linsen läggs tillbaka.",
  blocked: "Bläckfisken är här, så det blir inget fiske!",
  appears: (kinds) => `Nu syns ${listed(kinds.map(tile))}.`,
  pulled: (player, kind) => `${who(player)} drar fram ${tile(kind)}.`,
  caught: (kind) => `Nu har jag dig, ${names[kind]}!`,
  taken: (player, kind) => `${who(player)} fångar ${names[kind]}.`,
  netted: (player, kind) => `${who(player)} har ${names[kind]} i håven.`,
  dropped: (kind) => `${capital(tile(kind))} är inte den vi letar efter.`,
  busted: (lost) =>
    lost
      ? `Bläckfisken! ${plural(lost, "# spöke", "# spöken")} slinker tillbaka ner i havet.`
      : "Bläckfisken! Här är fisket slut.",
  banked: (count) => `${plural(count, "# spöke", "# spöken")} är i säkerhet.`,
  passed: (player) => `Tärningen går till ${who(player)}.`,
  wins: (players) =>
    `${listed(players.map(who))} vinner${players.length > 1 ? " tillsammans" : ""}. Bra spelat, allihop!`,
  prompt: {
    roll: (player) => `${who(player)}, tryck på tärningen!`,
    turn: "Vrid på bläckfisken!",
    tapLens: (kind) => `Var är ${names[kind]}? Tryck på den linsen.`,
    dragStarfish: (kind) => `Var är ${names[kind]}? Dra din sjöstjärna dit!`,
    yourGo: (player, kind) => `${who(player)}, tryck på en lins med ${names[kind]}.`,
    lift: "Tryck på linsen som du vill lyfta först.",
    take: (kind) => `Tryck på ${names[kind]}!`,
    pull: "Tryck på en pil för att dra fram en bricka.",
    stop: "Klar? Tryck på bocken.",
    dare: "Sluta och behåll dem, eller vågar du dra en till?",
  },
  lesson: {
    counting: "En sjöstjärna med mask räknar först. Inte kika!",
    given: "Några av dina spöken är redan hemma.",
    goal: "Fyll ditt gömställe med spöken, så vinner du.",
    turn: "Havet snurrar en bild för varje prick.",
    find: "Tryck på en lins som visar spöket i fönstret.",
    race: "Dra din sjöstjärna till en lins med spöket i fönstret.",
    any: "Ser du inte spöket går det bra med vilken lins som helst.",
    peer: "Dra fingret över en lins, så ser du mer.",
    first: "Bara en sjöstjärna får plats på en lins.",
    countdown: "Den som är sist har tio sekunder på sig.",
    take: "Ta alla spöken som ser ut så här.",
    pull: "Fler spöken gömmer sig under kanten, så dra fram dem.",
    slide: "Du kan knuffa runt brickorna med fingret.",
    stop: "Lägg tillbaka linsen när du är klar.",
    wrong: "Fel spöke plumsar bara tillbaka.",
    net: "Spökena i håven är dina först när du slutar.",
    blocked: "Bläckfisken vaktar det här hålet, så linsen läggs tillbaka.",
    bust: "Drar du fram bläckfisken simmar fångsten iväg.",
  },
  because: {
    match: "Det här är spöket som vi letar efter!",
    "pull-match": "Här tittar rätt spöke fram.",
    explore: "Dra fram den här och se vem det är.",
    "keep-catch": "Sluta nu, innan bläckfisken kommer.",
    full: "Ditt gömställe är fullt!",
    "fished-out": "Här syns det inga fler av dem.",
    "best-hole": "Den här linsen visar fler av rätt spöke.",
    "either-hole": "Du får lyfta båda, så börja med den här.",
    turn: "Vrid på bläckfisken, så snurrar havet med.",
  },
  rules: {
    atHome: (player, count) =>
      `${who(player)} har ett försprång: ${plural(count, "# spöke", "# spöken")} i varje gömställe.`,
    waits: (player, count) =>
      count
        ? `${who(player)} blundar och räknar till ${count} före letandet, eller tills de med större försprång har lagt.`
        : `${who(player)} låter dem med större försprång leta först.`,
    goal: (holds) =>
      `Fyll ditt gömställe med ${plural(holds, "# spöke", "# spöken")} av vilken sort som helst. Rundan spelas klart, och alla som då har fullt vinner.`,
    turn: "Slå tärningen och vrid på bläckfiskfiguren. En bild passerar fönstret för varje prick, och havet snurrar med.",
    find: "Nu letar alla efter spöket i fönstret. De sex heter Maggie, Lisa, Don, Luc, Bob och Al.",
    peer: "För fingret eller pekaren över en lins för att kika in från sidan. På tangentbordet håller du ner Skift och trycker på en piltangent.",
    claim:
      "Dra era sjöstjärnor till var sin ledig lins, alla på en gång. Är du ensam vid skärmen räcker det att trycka på linsen. En sjöstjärna stannar där den landar.",
    claimInTurn:
      "Tryck en i taget på en ledig lins åt er sjöstjärna, den som slog först. En sjöstjärna stannar där den landar.",
    any: "Ibland syns spöket inte i någon lins. Ta då vilken som helst, för det kan gömma sig under kanten.",
    take: "Sedan fiskar ni i tur och ordning, den som slog först. Tryck på varje rätt spöke i ditt hål. Fel spöke faller tillbaka och kostar ingenting.",
    pull: "Tryck på en bricka vid kanten för att dra fram den. Tryck på bocken när du är klar.",
    slide:
      "Dra en bricka, eller tryck på den och sedan på pilarna, så knuffar den sina grannar, även i andra hål. På tangentbordet använder du Skift och piltangenterna.",
    two: "Är ni två har ni två sjöstjärnor var och ska fylla två gömställen.",
    countdown: (seconds) =>
      `Den som letar sist har ${seconds} sekunder på sig, och står annars över rundan.`,
    blocked: (bound) =>
      `Bläckfisken är ute efter ${bound ? listed(bound.map((colour) => kit.seat(colour))) : "alla"}. De som måste akta sig får inte fiska i ett hål där den syns.`,
    bust: "Deras fångst väntar i en håv tills de slutar. Drar de fram en bläckfisk innan dess åker allt tillbaka ner i havet.",
  },
};
