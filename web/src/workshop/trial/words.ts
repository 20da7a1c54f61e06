import { catalogue, plural } from "../../kit/language";

export const trialWords = catalogue({
  en: {
    title: "Try it with robots",
    played: (games: number) => plural(games, "# game played", "# games played"),
    stop: "Stop",
    goOn: "Go on",
    players: "Players",
    tooFew: "Too few games yet to say anything.",
    about: (minutes: number) => plural(minutes, "About # minute", "About # minutes"),
    mostGames: (short: number, long: number) =>
      `Eight games in ten take ${short} to ${long} minutes.`,
    cutShort: (games: number) =>
      `${plural(games, "# game was", "# games were")} stopped for going on too long, with no winner.`,
    wins: "Who wins how often",
    percent: (share: number) => `${share}%`,
    teamWins: "The team wins",
    starter: "Whoever starts",
    noneStandsOut: "No colour stands out.",
    edges: {
      favoured: (colours: string) => `The board favours ${colours}.`,
      "held-back": (colours: string) => `It is harder for ${colours}.`,
    },
    fairShare: (share: number) => `On a fair board each wins ${share}% of its games.`,
    doubt: (points: number) => `One could still be up to ${points} points off that.`,
    caveat:
      "The true figure is very likely (95%) within the brackets. Robots play the printed rules, and the minutes are our guess at children's pace.",
  },
  de: {
    title: "Mit Robotern ausprobieren",
    played: (games) => plural(games, "# Spiel gespielt", "# Spiele gespielt"),
    stop: "Anhalten",
    goOn: "Weiter",
    players: "Mitspielende",
    tooFew: "Noch zu wenige Spiele, um etwas zu sagen.",
    about: (minutes) => plural(minutes, "Etwa # Minute", "Etwa # Minuten"),
    mostGames: (short, long) => `Acht von zehn Spielen dauern ${short} bis ${long} Minuten.`,
    cutShort: (games) =>
      `${plural(games, "# Spiel wurde", "# Spiele wurden")} wegen Überlänge ohne Sieg abgebrochen.`,
    wins: "Wer wie oft gewinnt",
    percent: (share) => `${share}\u00a0%`,
    teamWins: "Das Team gewinnt",
    starter: "Wer anfängt",
    noneStandsOut: "Keine Farbe fällt auf.",
    edges: {
      favoured: (colours) => `Das Brett begünstigt ${colours}.`,
      "held-back": (colours) => `Für ${colours} ist es schwerer.`,
    },
    fairShare: (share) => `Auf einem fairen Brett gewinnt jede Farbe ${share}\u00a0% ihrer Spiele.`,
    doubt: (points) => `Eine könnte noch bis zu ${points} Punkte davon abweichen.`,
    caveat:
      "Der wahre Wert liegt sehr wahrscheinlich (95\u00a0%) in der Klammer. Die Roboter spielen nach den gedruckten Regeln, und das Tempo von Kindern ist geschätzt.",
  },
  sv: {
    title: "Prova med robotar",
    played: (games) => plural(games, "# spel spelat", "# spel spelade"),
    stop: "Stoppa",
    goOn: "Fortsätt",
    players: "Spelare",
    tooFew: "Ännu för få spel för att säga något.",
    about: (minutes) => plural(minutes, "Ungefär # minut", "Ungefär # minuter"),
    mostGames: (short, long) => `Åtta spel av tio tar ${short} till ${long} minuter.`,
    cutShort: (games) => `${games} spel höll på för länge och avbröts utan vinnare.`,
    wins: "Vem som vinner hur ofta",
    percent: (share) => `${share}\u00a0%`,
    teamWins: "Laget vinner",
    starter: "Den som börjar",
    noneStandsOut: "Ingen färg sticker ut.",
    edges: {
      favoured: (colours) => `Planen gynnar ${colours}.`,
      "held-back": (colours) => `Det är svårare för ${colours}.`,
    },
    fairShare: (share) => `På en rättvis plan vinner varje färg ${share}\u00a0% av sina spel.`,
    doubt: (points) => `Någon kan ändå avvika med upp till ${points} procentenheter.`,
    caveat:
      "Det sanna värdet ligger mycket troligt (95\u00a0%) inom parentesen. Robotarna följer de tryckta reglerna, och barnens tempo är vår gissning.",
  },
});
