import { at, type Sentences } from "./types";

const SLIPS: Record<string, string> = {
  "curly-quotes": "hat typografische Anführungszeichen. Nimm gerade",
  "long-dash": "hat einen langen Strich. Nimm ein Minus",
  "decimal-comma": "hat ein Komma in einer Zahl. Nimm einen Punkt",
  "stray-comma": "hat ein Komma zu viel",
  "no-comma": "hat ein Komma zu wenig",
  unit: "hat eine Einheit hinter einer Zahl. Lass sie weg",
  "needs-quotes": "hat einen Namen, der Anführungszeichen braucht",
  twice: "wiederholt einen Schlüssel",
};

export const de: Sentences = {
  malformed: "Tidebox konnte diese Anfrage nicht lesen.",
  illegal: "Das geht jetzt nicht.",
  stale: "Das Spiel war schon weiter.",
  paused: "Das Spiel macht Pause.",
  "not-yours": "Das entscheidet jemand anderes.",
  "not-saved": "Das ließ sich nicht speichern und gilt deshalb nicht. Bitte noch einmal.",
  damaged: "Mit diesem Spiel stimmt etwas nicht.",
  taken: "Jemand anderes war schneller.",
  locked: "Dieses Spiel ist für neue Geräte gesperrt. Frag die Person, die es begonnen hat.",
  "no-code": "Kein Spiel hat diesen Code.",
  "too-early": "Es wurde noch kein Spiel begonnen.",
  "too-fast": "Das war zu viel auf einmal. Bitte kurz warten.",
  "too-many": "Eine Obergrenze ist erreicht.",
  "bad-record": "Diese Datei lässt sich nicht als Spiel öffnen.",
  "bad-board": "Diese Datei lässt sich nicht als Spielbrett verwenden.",
  unreachable: "Tidebox antwortet nicht. Läuft es noch?",
  "no-table": "Dieses Gerät findet das Spiel nicht.",
  "host-only": "Das darf nur, wer das Spiel leitet.",
  spectator: "Du schaust zu. Das dürfen nur die, die mitspielen.",
  "hints-off": "Tipps sind in diesem Spiel ausgeschaltet.",
  "wrong-key": "Das ist nicht der Hauptschlüssel, oder dieser Link ist schon verbraucht.",
  "not-over": "Das geht erst, wenn das Spiel zu Ende ist.",
  "no-board": "Dieses Gerät findet das Spielbrett nicht.",
  "too-many-boards": ({ most }) => `Du hast ${most} Spielbretter. Lösche zuerst eines.`,
  "too-many-games": ({ most }) =>
    `Du hast ${most} angefangene Spiele. Beende oder lösche erst eines.`,
  "too-many-steps": ({ most }) => `Ein Spiel darf höchstens ${most} Schritte haben.`,
  "too-many-pages": "Dieses Spiel ist in zu vielen Tabs offen. Bitte schließe einige.",
  "too-many-devices": ({ most }) => `Höchstens ${most} Geräte können bei einem Spiel dabei sein.`,
  "no-bot": ({ name }) => `Hier gibt es keinen Roboter „${name}“. Bitte wähle einen anderen.`,
  "bot-cannot-play": ({ name }) =>
    `„${name}“ kann mit diesen Figuren und Regeln auf diesem Spielbrett nicht spielen.`,
  "bot-missing": ({ name }) => `„${name}“ ist heute nicht da. Dafür spielt der Roboter „Mittel“.`,
  "bot-failed": ({ name }) => `„${name}“ kommt nicht weiter. Dafür spielt der Roboter „Mittel“.`,
  "needs-server":
    "Dafür braucht es einen Tidebox-Server. Dieses Tidebox läuft nur auf deinem Gerät.",
  "not-saved-games": "Diese Datei enthält keine gesicherten Spiele aus Tidebox.",
  "store-full":
    "Dieses Gerät ist voll, deshalb gilt das nicht. Schaffe Platz und versuche es noch einmal.",
  "draft-not-kept":
    "Dieser Browser kann ein halb fertiges Brett nicht behalten. Speichere deins, bevor du die Seite verlässt.",
  "store-forbidden":
    "Dieser Browser lässt Tidebox keine Spiele speichern. Verlasse den privaten Modus oder erlaube dieser Seite, Daten zu speichern.",
  "not-downloaded": "Tidebox ließ sich nicht ganz laden. Beim ersten Mal braucht es ein Netz.",
  "engine-stopped":
    "Tidebox ist stehen geblieben. Eure Spiele sind gespeichert. Bitte noch einmal.",
  "needs-https": "Dieses Tidebox läuft nur unter einer Adresse, die mit https beginnt.",
  "too-old":
    "Dieser Browser ist zu alt. Tidebox braucht mindestens Safari oder iOS 16.4, Chrome 112 oder Firefox 121.",
  "file-too-large": ({ most }) => `Diese Datei ist größer als die erlaubten ${most} KB.`,
  "file-not-text": "Diese Datei enthält keinen Text. Ist es die richtige?",
  "file-empty": "Diese Datei ist leer.",
  "file-newer": "Diese Datei stammt aus einem neueren Tidebox. Bitte aktualisiere dieses.",
  "file-picture":
    "Diese Datei ist ein Bild. Das Foto eines Bretts zeichnest du in der Werkstatt nach.",
  "file-line": ({ line, slip }) =>
    `Zeile ${line} dieser Datei ${SLIPS[String(slip)] ?? "lässt sich nicht lesen"}.`,
  "record-twice": ({ name }) =>
    `„${name}“ steht zweimal in dieser Datei. Nur die letzte Angabe gilt.`,
  "not-a-record": "Diese Datei ist keine vollständige Aufzeichnung eines Spiels.",
  "record-action": ({ number }) => `Aktion ${number} dieser Aufzeichnung ist nicht erlaubt.`,
  "board-value": ({ where }) => `${at(where)}Diese Art von Wert gehört nicht hierher.`,
  "board-number": ({ where, least, most }) =>
    `${at(where)}Hier muss eine ganze Zahl von ${least} bis ${most} stehen.`,
  "board-count": ({ where, least, most, count }) =>
    `${at(where)}Hier sind ${least === most ? "genau" : `${least} bis`} ${most} Einträge nötig, nicht ${count}.`,
  "board-unknown": ({ where, name }) => `${at(where)}„${name}“ ist hier unbekannt.`,
  "board-missing": ({ where, name }) => `${at(where)}„${name}“ fehlt.`,
  "board-twice": ({ where, name }) => `${at(where)}„${name}“ kommt zweimal vor.`,
  "board-overlap": ({ one, other }) => `„${one}“ und „${other}“ überlappen sich.`,
};
