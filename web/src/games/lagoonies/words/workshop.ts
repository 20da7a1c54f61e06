import { catalogue } from "../../../kit/language";
import type { Values } from "../../../workshop/description";

export const words = catalogue({
  en: {
    picture: "The sea, with its holes and tiles",
    die: "Die",
    window: {
      name: "Window",
      note: "The ghosts, in the order in which they pass.",
      entries: "Pictures",
    },
    tiles: "Tiles",
    perGhost: "Of each ghost",
    krakens: "Krakens",
    placeHolds: "To fill a hiding place",
    holes: {
      name: "Holes",
      circles: "Circles of holes",
      count: "Holes in this circle",
      distance: "From the middle",
      angle: "Turned by",
    },
    sizes: { name: "Sizes", note: "Measure across with a ruler, and take half." },
    fine: { name: "Fine tuning", note: "You can usually leave these as they are." },
    lengths: {
      ring_outer: "The sea",
      ring_inner: "The island",
      tile_radius: "A tile",
      hole_radius: "A hole",
      in_view: "In view up to",
      from_side: "Seen from the side up to",
      edge: "An edge shows up to",
      jostle: "A turn shakes a tile by",
      drag_step: "One push",
    },
    mostMoves: "Most pushes in a hole",
    problems: {
      "tiles-jam": ({ count, room }: Values) =>
        `${count} tiles would jam. This sea has room for ${room}.`,
      "ghosts-too-few": ({ needed, count }: Values) =>
        `The hiding places hold ${needed} ghosts, but with this window and die only ${count} are ever sought.`,
      "hole-too-wide": "A hole is wider than the water between the island and the rim.",
      "holes-overlap": "The red holes overlap.",
    },
  },
  de: {
    picture: "Das Meer mit seinen Löchern und Plättchen",
    die: "Würfel",
    window: {
      name: "Fenster",
      note: "Die Geister, so wie sie der Reihe nach vorbeiziehen.",
      entries: "Bilder",
    },
    tiles: "Plättchen",
    perGhost: "Von jedem Geist",
    krakens: "Kraken",
    placeHolds: "Für ein volles Versteck",
    holes: {
      name: "Löcher",
      circles: "Kreise aus Löchern",
      count: "Löcher in diesem Kreis",
      distance: "Abstand zur Mitte",
      angle: "Gedreht um",
    },
    sizes: { name: "Maße", note: "Miss mit dem Lineal quer darüber und nimm die Hälfte." },
    fine: { name: "Feinheiten", note: "Das kann meistens so bleiben." },
    lengths: {
      ring_outer: "Das Meer",
      ring_inner: "Die Insel",
      tile_radius: "Ein Plättchen",
      hole_radius: "Ein Loch",
      in_view: "Ganz zu sehen bis",
      from_side: "Von der Seite zu sehen bis",
      edge: "Ein Rand zu sehen bis",
      jostle: "Verrutschen beim Drehen",
      drag_step: "Ein Schubs",
    },
    mostMoves: "Schubser pro Loch",
    problems: {
      "tiles-jam": ({ count, room }) =>
        `${count} Plättchen würden klemmen. Dieses Meer hat Platz für ${room}.`,
      "ghosts-too-few": ({ needed, count }) =>
        `In die Verstecke passen ${needed} Geister, aber mit diesem Fenster und Würfel werden nur ${count} gesucht.`,
      "hole-too-wide": "Ein Loch ist breiter als das Wasser zwischen Insel und Rand.",
      "holes-overlap": "Die roten Löcher überlappen.",
    },
  },
  sv: {
    picture: "Havet med hål och brickor",
    die: "Tärning",
    window: { name: "Fönster", note: "Spökena, i den ordning de passerar.", entries: "Bilder" },
    tiles: "Brickor",
    perGhost: "Av varje spöke",
    krakens: "Bläckfiskar",
    placeHolds: "Fyller ett gömställe",
    holes: {
      name: "Hål",
      circles: "Ringar av hål",
      count: "Hål i den här ringen",
      distance: "Från mitten",
      angle: "Vriden",
    },
    sizes: { name: "Mått", note: "Mät tvärs över med en linjal och ta hälften." },
    fine: { name: "Finjustering", note: "De här kan du oftast låta vara." },
    lengths: {
      ring_outer: "Havet",
      ring_inner: "Ön",
      tile_radius: "En bricka",
      hole_radius: "Ett hål",
      in_view: "Syns helt upp till",
      from_side: "Syns från sidan upp till",
      edge: "En kant syns upp till",
      jostle: "En vridning skakar brickan",
      drag_step: "En knuff",
    },
    mostMoves: "Knuffar per hål",
    problems: {
      "tiles-jam": ({ count, room }) =>
        `${count} brickor skulle fastna. Det här havet har plats för ${room}.`,
      "ghosts-too-few": ({ needed, count }) =>
        `Gömställena rymmer ${needed} spöken, men med det här fönstret och tärningen söks bara ${count}.`,
      "hole-too-wide": "Ett hål är bredare än vattnet mellan ön och kanten.",
      "holes-overlap": "De röda hålen överlappar.",
    },
  },
});
