import { drawDisc, fillCircle, fillPath, fillSquare, strokeCircle, strokePath } from "../shapes.js";

const DIAMOND = "M0-.15L.15 0 0 .15-.15 0z";

/** @type {import("./index.js").GameRenderer} */
export const ataxx = {
  theme: {
    frame: "#171a33",
    squares: ["#2d3359", "#282d50"],
    coordinates: "#a9afdc",
    lastMove: "#8f8cff59",
    accent: "#62b6ff",
  },
  timbre: { type: "triangle", frequency: 262, decay: 0.05 }, // A pop.
  emblems: ["x", "o"],

  drawSquare: (context, colour) => fillSquare(context, 0.92, 0.14, colour),

  // The ring and the diamond distinguish the sides without colour.
  drawPiece(context, symbol) {
    if (symbol === "x") {
      drawDisc(context, 0.36, ["#ff8576", "#e0343f", "#9c1c2c"]);
      strokeCircle(context, 0.14, "#ffffffd9", 0.06);
    } else {
      drawDisc(context, 0.36, ["#7fc6ff", "#2f7df0", "#1c4aa6"]);
      strokePath(context, DIAMOND, "#0c2a66", 0.08);
      fillPath(context, DIAMOND, "#0c2a66");
    }
  },

  drawTarget(context, { origin }, { accent }) {
    if (origin) strokeCircle(context, 0.17, accent, 0.06);
    else fillCircle(context, 0.14, "#45e08c");
  },

  // A jump arcs toward the viewer; a clone grows.
  getArrivalScale: ({ origin }, progress) =>
    origin ? 1 + 0.4 * Math.sin(Math.PI * progress) : 0.35 + 0.65 * progress,

  drawCapture(surface, { square, move, previousSymbol }, progress) {
    const symbol = progress < 0.5 ? previousSymbol : move.changes[square];
    surface.drawSprite(square, symbol, { scaleX: Math.abs(Math.cos(Math.PI * progress)) });
  },
};
