import { catalogue } from "../../kit/language";

export const photoWords = catalogue({
  en: {
    title: "Put a ring on each corner of the board",
    stays: "The photograph stays on this device.",
    crossed: "The rings do not go round a board. Move one back.",
    corners: ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
    keys: "The arrow keys move it, and further with Shift.",
    reading: "Opening the picture",
    turn: "Turn it",
    use: "Use this picture",
    cancel: "Cancel",
    another: "Pick another",
    trouble: {
      unreadable: "That picture cannot be read",
      large: "That picture is too large",
      unsaved: "The picture could not be saved",
    },
    advice: (most: number) =>
      `Pick a JPEG or PNG of up to ${most} MB. If yours is a HEIC file, take a screenshot of it.`,
    untilReload: "You can trace it now, but it will be gone when this page is closed.",
  },
  de: {
    title: "Einen Ring auf jede Ecke des Bretts",
    stays: "Das Foto bleibt auf diesem Gerät.",
    crossed: "Die Ringe umschließen kein Brett. Schieb einen zurück.",
    corners: ["Ecke oben links", "Ecke oben rechts", "Ecke unten rechts", "Ecke unten links"],
    keys: "Die Pfeiltasten verschieben sie, mit Umschalt weiter.",
    reading: "Das Bild wird geöffnet",
    turn: "Drehen",
    use: "Dieses Bild nehmen",
    cancel: "Abbrechen",
    another: "Ein anderes wählen",
    trouble: {
      unreadable: "Dieses Bild lässt sich nicht lesen",
      large: "Dieses Bild ist zu groß",
      unsaved: "Das Bild ließ sich nicht speichern",
    },
    advice: (most) =>
      `Wähle ein JPEG oder PNG mit höchstens ${most} MB. Von einer HEIC-Datei kannst du ein Bildschirmfoto machen.`,
    untilReload: "Du kannst es jetzt nachzeichnen, aber nach dem Schließen der Seite ist es weg.",
  },
  sv: {
    title: "Lägg en ring på varje hörn av planen",
    stays: "Fotot stannar på den här enheten.",
    crossed: "Ringarna går inte runt en spelplan. Flytta tillbaka en.",
    corners: [
      "Övre vänstra hörnet",
      "Övre högra hörnet",
      "Nedre högra hörnet",
      "Nedre vänstra hörnet",
    ],
    keys: "Piltangenterna flyttar det, och längre med Skift.",
    reading: "Bilden öppnas",
    turn: "Vrid",
    use: "Använd den här bilden",
    cancel: "Avbryt",
    another: "Välj en annan",
    trouble: {
      unreadable: "Bilden går inte att läsa",
      large: "Bilden är för stor",
      unsaved: "Bilden gick inte att spara",
    },
    advice: (most) =>
      `Välj en JPEG eller PNG på högst ${most} MB. Är det en HEIC-fil kan du ta en skärmbild av den.`,
    untilReload: "Du kan rita av den nu, men den är borta när sidan stängs.",
  },
});
