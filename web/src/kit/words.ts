export const words = {
  zoomIn: "Zoom in on the action",
  zoomOut: "Show the whole board",
  players: "Players",
  seat: (colour: string, isBot: boolean) =>
    `${colour.charAt(0).toUpperCase()}${colour.slice(1)}${isBot ? " (computer)" : ""}`,
};
