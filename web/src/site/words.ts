import { catalogue, plural } from "../kit/language";

export const siteWords = catalogue({
  en: {
    offline: {
      saving: "Getting ready to play without a network …",
      ready: "Ready to play without a network.",
      failed: "For now, Tidebox needs a network to start in this browser.",
    },
    addToHome: "Add Tidebox to your home screen to keep your games.",
    yourGames: "Your games",
    onlyHere: "They and your boards are kept in this browser, on this device alone.",
    whyHome:
      "Safari clears them after seven days away, unless Tidebox is on the home screen: tap Share, then Add to Home Screen. That copy starts empty, so take your games along in a file.",
    saveAll: "Save all games to a file",
    bringBack: "Bring games back from a file",
    back: (count: number) => `${plural(count, "# game is", "# games are")} back.`,
    boardsBack: (count: number) => `${plural(count, "So is # board", "So are # boards")}.`,
    severalDevices: "Several devices",
    needsComputer:
      "Playing across devices needs a computer with Python. Get Tidebox's source from whoever gave you this link, and start it with:",
    licences: "Licences",
  },
  de: {
    offline: {
      saving: "Tidebox macht sich bereit, ohne Netz zu laufen …",
      ready: "Bereit zum Spielen ohne Netz.",
      failed: "Vorerst startet Tidebox in diesem Browser nur mit Netz.",
    },
    addToHome: "Leg Tidebox auf den Home-Bildschirm, damit Spiele bleiben.",
    yourGames: "Eure Spiele",
    onlyHere: "Sie und eure Spielbretter liegen in diesem Browser, nur auf diesem Gerät.",
    whyHome:
      "Safari löscht sie nach sieben Tagen ohne Besuch, außer Tidebox liegt auf dem Home-Bildschirm: Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Diese Kopie beginnt leer, nimm eure Spiele also in einer Datei mit.",
    saveAll: "Alle Spiele in einer Datei sichern",
    bringBack: "Spiele aus einer Datei zurückholen",
    back: (count: number) => `${plural(count, "# Spiel ist", "# Spiele sind")} wieder da.`,
    boardsBack: (count) => `${plural(count, "# Spielbrett", "# Spielbretter")} auch.`,
    severalDevices: "Mehrere Geräte",
    needsComputer:
      "Für mehrere Geräte braucht es einen Computer mit Python. Hol dir den Quelltext von Tidebox dort, woher du diesen Link hast, und starte ihn mit:",
    licences: "Lizenzen",
  },
  sv: {
    offline: {
      saving: "Gör sig redo att spela utan nät …",
      ready: "Redo att spela utan nät.",
      failed: "Tills vidare behöver Tidebox nät för att starta i den här webbläsaren.",
    },
    addToHome: "Lägg Tidebox på hemskärmen, så finns spelen kvar.",
    yourGames: "Era spel",
    onlyHere: "De och era spelplaner finns i den här webbläsaren, bara på den här enheten.",
    whyHome:
      "Safari rensar dem efter sju dagar utan besök, om inte Tidebox ligger på hemskärmen: tryck på Dela och sedan Lägg till på hemskärmen. Den kopian börjar tom, så ta med spelen i en fil.",
    saveAll: "Spara alla spel i en fil",
    bringBack: "Hämta tillbaka spel från en fil",
    back: (count: number) => `${count} spel är tillbaka.`,
    boardsBack: (count) => `${plural(count, "# spelplan", "# spelplaner")} också.`,
    severalDevices: "Flera enheter",
    needsComputer:
      "För flera enheter behövs en dator med Python. Hämta källkoden till Tidebox där du fick den här länken, och starta den med:",
    licences: "Licenser",
  },
});
