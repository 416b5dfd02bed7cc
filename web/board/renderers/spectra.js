// Primaries decide play, so they are saturated and carry glyphs. A mix is finished: its hue is
// only a tint, and its owner shows in its lightness and its mark.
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

/** @type {Record<string, number>} */
const MIX_HUES = { o: 62, g: 155, p: 305 };
// OKLCH lightness and chroma of a mix's fill and mark, for the first side and the second.
const LIGHT_MIX_SHADES = [
  { fill: "0.895 0.055", mark: "0.66 0.11" },
  { fill: "0.66 0.075", mark: "0.43 0.08" },
];
const DARK_MIX_SHADES = [
  { fill: "0.66 0.07", mark: "0.88 0.06" },
  { fill: "0.34 0.05", mark: "0.56 0.08" },
];
const DROP = "M0-.17C.05-.08.11-.03.11.04A.11.11 0 01-.11.04C-.11-.03-.05-.08 0-.17z";
/** @type {Record<string, string>} The colour of each mix while it is wet. */
const WET_COLOURS = { o: "#ff8a1e", g: "#22b866", p: "#9a4df0" };

/** @type {import("./index.js").GameRenderer} */
export const spectra = {
  theme: {
    frame: "#ddd6ea",
    squares: ["#fdfcff", "#fdfcff"],
    coordinates: "#3b3352b0",
    lastMove: "#7a5bd029",
    accent: "#2b2440",
  },
  darkTheme: {
    frame: "#322d44",
    squares: ["#16141e", "#16141e"],
    coordinates: "#e6e0f799",
    lastMove: "#b9a2ff2e",
    accent: "#ffffff",
  },
  emblems: ["P", "p"],

  drawSquare: (context, colour) => fillSquare(context, 0.92, 0.14, colour),

  drawPiece(context, symbol, isDark) {
    if (symbol in PRIMARIES) {
      const { glyph, ink, shades } = PRIMARIES[symbol];
      drawDisc(context, 0.37, shades);
      strokePath(context, glyph, ink, 0.08);
      return;
    }
    const side = symbol === symbol.toUpperCase() ? 0 : 1;
    const { fill, mark } = (isDark ? DARK_MIX_SHADES : LIGHT_MIX_SHADES)[side];
    const hue = MIX_HUES[symbol.toLowerCase()];
    fillSquare(context, 0.92, 0.14, `oklch(${fill} ${hue})`);
    if (side === 0) fillCircle(context, 0.1, `oklch(${mark} ${hue})`);
    else fillPath(context, "M0-.15L.15 0 0 .15-.15 0z", `oklch(${mark} ${hue})`);
  },

  // Each primary that can be captured is framed, and its colour tints the squares that capture it.
  // The frame is square for the last move, whose highlight it covers, and round otherwise.
  drawUnderlay(surface, { cells, exposed, moves, last_move }, isAnimating) {
    const { accent } = surface.theme;
    for (const square of exposed.filter((square) => !isAnimating(square))) {
      const colour = PRIMARIES[cells[square]].shades[1];
      const capturingMoves = moves.filter(({ captures }) => captures.includes(square));
      for (const target of new Set(capturingMoves.map((move) => move.target ?? square))) {
        surface.drawAt(target, (context) => {
          fillSquare(context, 0.92, 0.14, `${colour}30`);
          context.setLineDash([0.12, 0.075]);
          strokeSquare(context, 0.87, 0.12, accent, 0.045);
        });
      }
      const cornerRadius = square === last_move?.target ? 0.16 : 0.47;
      surface.drawAt(square, (context) => fillSquare(context, 0.94, cornerRadius, accent));
    }
  },

  // One drop for each mix that the chosen colour would make.
  drawTarget(context, { captures, changes }) {
    context.translate(-0.1 * (captures.length - 1), 0);
    for (const square of captures) {
      fillPath(context, DROP, WET_COLOURS[changes[square].toLowerCase()]);
      context.translate(0.2, 0);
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
      fillSquare(context, side, cornerRadius, WET_COLOURS[mix.toLowerCase()]);
    });
    surface.drawSprite(square, mix, { alpha: Math.max(0, (progress - 0.8) / 0.2) });
  },
};
