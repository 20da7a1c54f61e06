import { listed } from "../../kit/language";
import type { Values } from "../description";
import type { en } from "./en";

const range = ({ least, most }: Values) =>
  least === most ? `genau ${most}` : `${least} bis ${most}`;

export const de: typeof en = {
  title: "Brettwerkstatt",
  back: "Zurück",
  next: "Weiter",
  undo: "Rückgängig",
  redo: "Wiederholen",
  zoomIn: "Vergrößern",
  zoomOut: "Verkleinern",
  showAll: "Das ganze Spielbrett zeigen",
  ways: {
    resume: { name: "Weiterbauen", note: "Dein angefangenes Brett wartet." },
    photo: {
      name: "Dein Brett fotografieren",
      note: "Dann die Felder antippen. Das Foto bleibt auf diesem Gerät.",
    },
    settings: { name: "Nur Würfel und Zahlen", note: "So wie in deiner Schachtel." },
    nothing: { name: "Selbst zeichnen", note: "Mit einem leeren Blatt anfangen." },
    file: { name: "Eine Datei öffnen", note: "Auch eine mit Fehlern." },
  },
  startFrom: "Oder eines von diesen ändern",
  ourBoard: "Unser Brett",
  replace: {
    title: "Du hast ein angefangenes Brett",
    no: "Daran weiterbauen",
    yes: "Wegwerfen und neu anfangen",
  },
  unread: "Teile der Datei wurden weggelassen oder ersetzt",
  otherGame: (game) => `Das ist ein Brett für ${game}`,
  steps: { draw: "Brett", settings: "Würfel", finish: "Spielen" },
  photo: {
    title: "Foto",
    adjust: "Die Ecken verschieben",
    pick: "Ein anderes nehmen",
    drop: "Entfernen",
  },
  drawing: "Das Spielbrett",
  keys: "Pfeile bewegen, Enter tippt, N und P springen zum nächsten oder vorigen Feld, Entf löscht.",
  thing: (kind, name, links) =>
    `${kind} ${name}${links.length ? `, verbunden mit ${listed(links)}` : ""}`,
  palette: "Werkzeuge",
  tools: {
    track: {
      name: "Weg",
      ask: "Tippe die Felder des Wegs an, eins nach dem anderen.",
      goOn: "Tippe das nächste Feld an. Noch ein Tipp auf den Ring beendet das Stück.",
      branch: "Noch ein Stück Weg? Tippe auf sein erstes Feld. Sonst auf Weiter.",
    },
    plain: { name: "Einfach", ask: "Tippe auf ein Feld, damit es wieder ein einfaches ist." },
    move: {
      name: "Schieben",
      ask: "Tippe an, was woandershin soll, oder zieh es einfach.",
      to: "Tippe jetzt auf den neuen Platz.",
    },
    unlink: {
      name: "Trennen",
      ask: "Tippe auf die Linie zwischen zwei Feldern, um sie zu trennen.",
    },
    erase: { name: "Löschen", ask: "Tippe an, was weg soll." },
  },
  allPlaced: "Geschafft! Verschieb, was falsch sitzt, oder tippe auf Weiter.",
  compare: "Vergleiche mit deiner Schachtel. Tippe auf eine Würfelseite, um sie zu ändern.",
  faces: "Seiten",
  blank: "Leer",
  changeFace: (number, face) => `Bild ${number} ändern: ${face}`,
  whichFace: "Was ist darauf?",
  less: (name) => `${name}: weniger`,
  more: (name) => `${name}: mehr`,
  name: "Name des Bretts",
  saveAndPlay: "Speichern und spielen",
  toDo: "Noch zu tun",
  ready: "Spielbereit!",
  needsTrack: "Lege einen Weg aus verbundenen Feldern.",
  looseTie: "An der Markierung fehlt ein Anschluss an den Weg. Tippe hier, um ihn zu legen.",
  needsName: "Gib dem Brett einen kurzen Namen.",
  strayPath: "Ein Weg in der Datei führt zu keinem Feld. Tippe hier, um diesen Teil zu entfernen.",
  named: {
    "board-value": () => "Dieser Wert geht hier nicht.",
    "board-number": (values) => `Erlaubt ist ${range(values)}.`,
    "board-length": (values) => `Zu den anderen Maßen passt ${range(values)}.`,
    "board-count": (values) => `Das Brett braucht ${range(values)} und hat ${values.count}.`,
    "board-unknown": ({ name }) => `„${name}“ gibt es hier nicht.`,
    "board-missing": ({ name }) => `„${name}“ fehlt.`,
    "board-twice": ({ name }) => `„${name}“ kommt zweimal vor.`,
    "die-no-number": () => "Mindestens eine Seite muss eine Zahl zeigen.",
    "die-too-high": ({ most }) => `Bei so vielen Abzweigungen geht er höchstens bis ${most}.`,
  },
  problems: {
    "board-overlap": "Die markierten Felder überlappen. Schieb sie auseinander oder lösche eins.",
    "board-covers": "Die markierten Dinge verdecken sich zum Teil. Spielen könnt ihr trotzdem.",
    "board-far": "Das markierte Feld liegt sehr weit von den anderen entfernt.",
    "board-self-link": "Das markierte Feld führt zu sich selbst.",
    "board-many-links": ({ count, most }) =>
      `Das markierte Feld hat ${count} Verbindungen. Erlaubt sind ${most}.`,
    "board-unreachable": "Niemand kommt zu den markierten Feldern. Verbinde sie mit den übrigen.",
    "board-no-way-back": "Von den markierten Feldern führt kein Weg zurück.",
    "board-misplaced": ({ name, heading }) => `„${name}“ stand unter „${heading}“.`,
    "board-thousands": ({ small, large }) =>
      `Eine Zahl wurde als ${small} gelesen, nicht als ${large}.`,
  },
};
