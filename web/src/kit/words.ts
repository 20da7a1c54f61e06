import type { SeatNow } from "../generated/protocol";

export const words = {
  zoomIn: "Zoom in on the action",
  zoomOut: "Show the whole board",
  players: "Players",
  whereabouts: (seat: SeatNow) => {
    if (seat.player === "bot") return "The computer plays";
    return { here: "On this device", elsewhere: "On another device", away: "Away", free: "Free" }[
      seat.holder ?? "free"
    ];
  },
  seat: (colour: string, isBot: boolean) =>
    `${colour.charAt(0).toUpperCase()}${colour.slice(1)}${isBot ? " (computer)" : ""}`,
};
