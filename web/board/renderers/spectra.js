// A primary is a disc with a glyph. A mix is a tile, white or black by owner, with a mark of its hue.
import { interpolate } from "../geometry.js";
import { drawDisc, fillCircle, fillPath, fillSquare, strokePath, strokeSquare } from "../shapes.js";

/** @type {Record<string, {glyph: string, ink: string, shades: string[]}>} */
const PRIMARIES = {
  r: { glyph: "M0-.15V.15", ink: "#fff", shades: ["#ff6b63", "#dd2434", "#931523"] },
  y: { glyph: "M-.15 0H.15", ink: "#4a3500", shades: ["#ffec7a", "#f9c513", "#b08308"] },
  b: {
    glyph: "M.12 0A.12.12 0 00-.12 0 .12.12 0 00.12 0",
    ink: "#fff",
    shades: ["#5fa8ff", "#1f62e6", "#163f9a"],
  },
};

/** @type {Record<string, string>} */
const MIX_COLOURS = { o: "#ff8614", g: "#17b862", p: "#a455ff" };
const TILES = [
  { fill: "#fffdf7", edge: "#d3ccdd", mark: "M.2 0A.2.2 0 00-.2 0 .2.2 0 00.2 0" },
  { fill: "#1c1829", edge: "#07060c", mark: "M0-.25L.25 0 0 .25-.25 0z" },
];
const DROP = "M0-.2C.06-.09.13-.04.13.05A.13.13 0 01-.13.05C-.13-.04-.06-.09 0-.2z";

/** @type {import("./index.js").GameRenderer} */
export const spectra = {
  // The squares are of middle lightness in both themes, so that both sides' tiles stand out.
  theme: {
    frame: "#8e87a8",
    squares: ["#aba5c1", "#aba5c1"],
    coordinates: "#17132a",
    lastMove: "#6a3fd066",
    accent: "#ffffff",
  },
  darkTheme: {
    frame: "#524c6b",
    squares: ["#6b6488", "#6b6488"],
    coordinates: "#e6e0f7",
    lastMove: "#b08cff80",
    accent: "#ffffff",
  },
  timbre: { type: "sine", frequency: 523, decay: 0.11 }, // A chime.
  emblems: ["P", "p"],

  drawSquare: (context, colour) => fillSquare(context, 0.92, 0.14, colour),

  drawPiece(context, symbol) {
    if (symbol in PRIMARIES) {
      const { glyph, ink, shades } = PRIMARIES[symbol];
      drawDisc(context, 0.37, shades);
      strokePath(context, glyph, ink, 0.08);
      return;
    }
    const { fill, edge, mark } = TILES[symbol === symbol.toUpperCase() ? 0 : 1];
    fillSquare(context, 0.92, 0.14, edge);
    context.scale(1, 0.95);
    context.translate(0, -0.025);
    fillSquare(context, 0.92, 0.14, fill);
    context.scale(1, 1 / 0.95);
    fillPath(context, mark, MIX_COLOURS[symbol.toLowerCase()]);
  },

  // Each primary that can be captured is ringed, and the squares that capture it are dashed.
  drawUnderlay(surface, { exposed, moves }, isAnimating) {
    const { accent } = surface.theme;
    for (const square of exposed.filter((square) => !isAnimating(square))) {
      const capturingMoves = moves.filter(({ captures }) => captures.includes(square));
      for (const target of new Set(capturingMoves.map((move) => move.target ?? square))) {
        surface.drawAt(target, (context) => {
          context.setLineDash([0.12, 0.075]);
          strokeSquare(context, 0.85, 0.12, accent, 0.055);
        });
      }
      surface.drawAt(square, (context) => fillCircle(context, 0.44, accent));
    }
  },

  // One drop for each mix that the chosen colour would make.
  drawTarget(context, { captures, changes }, { accent }) {
    context.translate(-0.09 * (captures.length - 1), 0);
    for (const square of captures) {
      strokePath(context, DROP, accent, 0.06);
      fillPath(context, DROP, MIX_COLOURS[changes[square].toLowerCase()]);
      context.translate(0.18, 0);
    }
  },

  getArrivalScale: (_, progress) => 0.4 + 0.6 * progress + 0.25 * Math.sin(Math.PI * progress),

  // A drop flows from the new piece into its neighbour, spreads as wet paint, and dries.
  drawCapture(surface, { square, target, move, previousSymbol }, progress) {
    const mix = move.changes[square];
    const flow = Math.min(1, progress / 0.3);
    const spread = Math.min(1, Math.max(0, (progress - 0.2) / 0.55));
    if (spread < 1) surface.drawSprite(square, previousSymbol);
    if (progress > 0 && spread < 1) {
      const head = interpolate(surface.getPoint(target), surface.getPoint(square), flow);
      surface.drawAlong(target, head, (context, length) =>
        strokePath(context, `M0 0H${length}`, PRIMARIES[move.colour].shades[1], 0.3 * (1 - spread)),
      );
    }
    surface.drawAt(square, (context) => {
      const side = 0.92 * spread;
      const cornerRadius = side / 2 - 0.32 * spread ** 4;
      fillSquare(context, side, cornerRadius, MIX_COLOURS[mix.toLowerCase()]);
    });
    surface.drawSprite(square, mix, { alpha: Math.max(0, (progress - 0.8) / 0.2) });
  },
};
