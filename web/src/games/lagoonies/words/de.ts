import { capital, listed, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";
import type { en } from "./en";
import { contents, GHOSTS, type Kind, who } from "./parts";

const names = { ...GHOSTS, kraken: "der Krake" };
const sought: Record<Kind, string> = {
  maggie: "Maggie, das Seepferdchen",
  lisa: "Lisa, die Qualle",
  don: "Don mit dem Schnurrbart",
  luc: "Luc, die Schnecke",
  bob: "Bob, den Kugelfisch",
  al: "Al, den Aal",
  kraken: "den Kraken",
};
const subject = (kind: Kind | null) => (kind ? names[kind] : "ein unbekanntes Plättchen");
const object = (kind: Kind | null) => (kind === "kraken" ? sought.kraken : subject(kind));

export const de: typeof en = {
  names,
  board: "Die Tiefsee",
  roll: "Würfeln",
  turn: "Die Krakenfigur drehen",
  stop: "Mit dem Fischen aufhören",
  keep: "Aufhören und den Fang behalten",
  sought: (kind) => `Wir suchen ${sought[kind]}`,
  standing: (caught, all) => `${caught} von ${plural(all, "# Geist", "# Geistern")}`,
  pickUp: (colour) => `Den Seestern von ${kit.seat(colour)} nehmen`,
  lens: (hole) => `Lupe ${hole + 1}`,
  shows: contents(names, "von der Seite", (count) => plural(count, "# Rand", "# Ränder"), "leer"),
  lift: (hole) => `Lupe ${hole + 1} abheben`,
  take: (kind) => `${capital(object(kind))} nehmen`,
  pull: (kind) => `${capital(object(kind))} hervorziehen`,
  slide: (kind) => `${capital(object(kind))} schieben`,
  push: {
    up: "Plättchen nach oben schieben",
    right: "Plättchen nach rechts schieben",
    down: "Plättchen nach unten schieben",
    left: "Plättchen nach links schieben",
  },
  fill: (colour) => `Das Versteck von ${kit.seat(colour)} füllen`,
  rolled: (player, pips) => `${who(player)} würfelt ${pips ? `eine ${pips}` : "nichts"}.`,
  turned: (pips) => `Das Meer dreht sich um ${plural(pips, "# Bild", "# Bilder")} weiter.`,
  called: (kind) => `Sucht ${sought[kind]}!`,
  claimed: (colour, hole) => `${kit.seat(colour)} besetzt Lupe ${hole + 1}.`,
  first: (colour) => `${kit.seat(colour)} war schneller. Nimm eine andere Lupe!`,
  dragIt: "Zieh deinen Seestern auf deine Lupe!",
  tooLate: (colour, owner, hole) =>
    `${kit.seat(owner)} war zuerst auf Lupe ${hole + 1}. ${kit.seat(colour)} darf eine andere wählen.`,
  counted: (player, seconds) =>
    `${who(player)} hat noch ${plural(seconds, "# Sekunde", "# Sekunden")}.`,
  counts: (player, to) => `${who(player)} zählt bis ${to}.`,
  timedOut: (player) => `Für ${who(player)} ist die Zeit um.`,
  fishes: (player) => `${who(player)} fischt.`,
  lifted: (player, hole, shows) => `${who(player)} hebt Lupe ${hole + 1} ab: ${shows}.`,
  closed: "Die Lupe kommt wieder aufs Loch.",
  blocked: "Der Krake ist da, hier wird nicht gefischt!",
  appears: (kinds) => `Jetzt zu sehen: ${listed(kinds.map(subject))}.`,
  pulled: (player, kind) => `${who(player)} zieht ${object(kind)} hervor.`,
  caught: (kind) => `Hab dich, ${names[kind]}!`,
  taken: (player, kind) => `${who(player)} fängt ${object(kind)}.`,
  netted: (player, kind) => `${who(player)} hat ${object(kind)} im Netz.`,
  dropped: (kind) => `${capital(object(kind))} suchen wir nicht.`,
  busted: (lost) =>
    lost
      ? `Der Krake! ${plural(lost, "# Geist flutscht", "# Geister flutschen")} zurück ins Meer.`
      : "Der Krake! Hier ist Schluss mit Fischen.",
  banked: (count) => `${plural(count, "# Geist ist", "# Geister sind")} in Sicherheit.`,
  passed: (player) => `Der Würfel geht an ${who(player)}.`,
  wins: (players) =>
    `${listed(players.map(who))} ${players.length > 1 ? "gewinnen zusammen" : "gewinnt"}. Gut gespielt, ihr alle!`,
  prompt: {
    roll: (player) => `${who(player)}, tippe auf den Würfel!`,
    turn: "Dreh den Kraken!",
    tapLens: (kind) => `Wo ist ${names[kind]}? Tippe auf die Lupe.`,
    dragStarfish: (kind) => `Wo ist ${names[kind]}? Zieh deinen Seestern dorthin!`,
    yourGo: (player, kind) => `${who(player)}, tippe auf eine Lupe mit ${names[kind]}.`,
    lift: "Tippe auf die Lupe, die du zuerst abhebst.",
    take: (kind) => `Tippe auf ${object(kind)}!`,
    pull: "Tippe auf einen Pfeil und zieh ein Plättchen hervor.",
    stop: "Fertig? Tippe auf den Haken.",
    dare: "Aufhören und behalten, oder traust du dich weiter?",
  },
  lesson: {
    counting: "Ein Seestern mit Maske zählt zuerst. Nicht gucken!",
    given: "Ein paar deiner Geister sind schon zu Hause.",
    goal: "Fülle dein Versteck mit Geistern, dann gewinnst du.",
    turn: "Für jedes Würfelauge dreht sich das Meer ein Bild weiter.",
    find: "Tippe auf eine Lupe mit dem Geist aus dem Fenster.",
    race: "Zieh deinen Seestern auf eine Lupe mit dem Geist aus dem Fenster.",
    any: "Siehst du den Geist nicht, nimm einfach irgendeine Lupe.",
    peer: "Streich über eine Lupe, dann siehst du mehr.",
    first: "Auf eine Lupe passt nur ein Seestern.",
    countdown: "Wer zuletzt sucht, hat zehn Sekunden Zeit.",
    take: "Nimm jeden Geist, der so aussieht.",
    pull: "Unter dem Rand stecken noch mehr Geister, zieh sie hervor.",
    slide: "Du kannst die Plättchen mit dem Finger schieben.",
    stop: "Leg die Lupe zurück, wenn du fertig bist.",
    wrong: "Ein falscher Geist plumpst einfach zurück.",
    net: "Geister im Netz sind erst sicher, wenn du aufhörst.",
    blocked: "Der Krake bewacht dieses Loch, also kommt die Lupe zurück.",
    bust: "Ziehst du den Kraken hervor, schwimmt dein Fang davon.",
  },
  because: {
    match: "Das ist der Geist, den wir suchen!",
    "pull-match": "Hier schaut der richtige Geist hervor.",
    explore: "Zieh dieses Plättchen hervor und schau nach.",
    "keep-catch": "Hör lieber auf, bevor der Krake kommt.",
    full: "Dein Versteck ist voll!",
    "fished-out": "Hier ist keiner mehr davon zu sehen.",
    "best-hole": "Diese Lupe zeigt mehr vom richtigen Geist.",
    "either-hole": "Du hebst beide ab, also fang mit dieser an.",
    turn: "Dreh den Kraken, dann dreht sich das Meer mit.",
  },
  rules: {
    atHome: (player, count) =>
      `${who(player)} hat einen Vorsprung: ${plural(count, "# Geist", "# Geister")} in jedem Versteck.`,
    waits: (player, count) =>
      count
        ? `${who(player)} zählt vor dem Suchen mit geschlossenen Augen bis ${count}, oder bis alle mit größerem Vorsprung gesetzt haben.`
        : `${who(player)} lässt alle mit größerem Vorsprung zuerst suchen.`,
    goal: (holds) =>
      `Fülle dein Versteck mit ${plural(holds, "einem beliebigen Geist", "# beliebigen Geistern")}. Die Runde läuft noch zu Ende, und alle mit vollem Versteck gewinnen.`,
    turn: "Würfle und dreh dann die Krakenfigur. Pro Auge zieht ein Bild am Fenster vorbei, und das Meer dreht sich mit.",
    find: "Nun suchen alle den Geist aus dem Fenster. Die sechs heißen Maggie, Lisa, Don, Luc, Bob und Al.",
    peer: "Streich mit Finger oder Maus über eine Lupe, um schräg hineinzuschauen. Auf der Tastatur geht das mit Umschalt- und Pfeiltaste.",
    claim:
      "Zieht alle gleichzeitig euren Seestern auf eine freie Lupe. Wer allein am Gerät sitzt, tippt sie einfach an. Ein Seestern bleibt, wo er landet.",
    claimInTurn:
      "Tippt nacheinander eine freie Lupe für euren Seestern an; wer gewürfelt hat, beginnt. Ein Seestern bleibt, wo er landet.",
    any: "Manchmal zeigt keine Lupe den Geist. Dann nimm irgendeine, denn er kann unter dem Rand stecken.",
    take: "Dann wird reihum gefischt; wer gewürfelt hat, beginnt. Tippe jeden passenden Geist in deinem Loch an. Ein falscher fällt zurück und kostet nichts.",
    pull: "Tippe ein Plättchen am Rand an, um es hervorzuziehen. Wenn du fertig bist, tippe auf den Haken.",
    slide:
      "Zieh ein Plättchen, oder tippe es an und dann die Pfeile: Es schubst seine Nachbarn, auch in anderen Löchern. Auf der Tastatur geht das mit Umschalt- und Pfeiltaste.",
    two: "Zu zweit habt ihr je zwei Seesterne und müsst zwei Verstecke füllen.",
    countdown: (seconds) =>
      `Der letzten suchenden Person bleiben ${seconds} Sekunden, sonst setzt sie die Runde aus.`,
    blocked: (bound) =>
      `Der Krake hat es auf ${bound ? listed(bound.map((colour) => kit.seat(colour))) : "alle"} abgesehen. Wer sich vor ihm hüten muss, darf in keinem Loch fischen, in dem er zu sehen ist.`,
    bust: "Wer sich hüten muss, sammelt den Fang bis zum Aufhören im Netz. Kommt vorher ein Krake hervor, muss alles zurück ins Meer.",
  },
};
