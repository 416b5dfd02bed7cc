import { drawDisc, fillCircle, fillPath, fillSquare, strokeCircle, strokePath } from "../shapes.js";

/** @type {Record<string, {shades: string[], groove: string, link: string}>} */
const PIECES = {
  x: { shades: ["#55555f", "#1b1b21", "#09090c"], groove: "#ffffff2e", link: "#23232a" },
  o: { shades: ["#ffffff", "#ece6d8", "#9d917a"], groove: "#00000022", link: "#fbf8f0" },
};

/** @type {import("./index.js").GameRenderer} */
export const loa = {
  theme: {
    frame: "#46301f",
    squares: ["#e3c79a", "#cda36f"],
    coordinates: "#e3c79a",
    lastMove: "#2f8f6b66",
    accent: "#0c7a52",
  },
  timbre: { type: "square", frequency: 175, decay: 0.012 }, // A knock on wood.
  emblems: ["x", "o"],

  drawSquare: (context, colour) => fillSquare(context, 1.004, 0, colour),

  drawPiece(context, symbol) {
    const { shades, groove } = PIECES[symbol];
    drawDisc(context, 0.35, shades);
    strokeCircle(context, 0.22, groove, 0.025);
  },

  drawUnderlay(surface, { links, cells }, isAnimating) {
    for (const [first, second] of links) {
      if (isAnimating(first) || isAnimating(second)) continue;
      const { shades, link } = PIECES[cells[first]];
      surface.drawAlong(first, second, (context, length) => {
        // A waisted bridge, so that a group reads as one shape and not as a line of movement.
        const bridge = `M0-.3Q${length / 2} .13 ${length}-.3V.3Q${length / 2}-.13 0 .3z`;
        strokePath(context, bridge, shades[2], 0.035);
        fillPath(context, bridge, link);
      });
    }
  },

  drawTarget(context, { captures }, { accent }) {
    strokeCircle(context, 0.42, accent, captures.length ? 0.09 : 0.05);
    if (!captures.length) fillCircle(context, 0.42, "#1fb57c66");
  },

  getArrivalScale: (_, progress) => 1 + 0.1 * Math.sin(Math.PI * progress),

  drawCapture(surface, { square, previousSymbol }, progress) {
    surface.drawSprite(square, previousSymbol, { scale: 1 + 0.5 * progress, alpha: 1 - progress });
  },
};
