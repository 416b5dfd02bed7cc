// Draws markers: the arrows, rings and outlines that hints, lessons and the coach point with.
import { interpolate } from "./geometry.js";
import { drawText, fillPath, fillSquare, strokeCircle, strokePath } from "./shapes.js";

/** @import { Marker } from "../api.js" */
/** @import { Context } from "./shapes.js" */
/** @import { Surface } from "./surface.js" */

export const TONE_COLOURS = { good: "#2fe09a", bad: "#ff5d6c", focus: "#ffcf4a", note: "#5cb8ff" };
// The dark outline keeps a marker distinct in lightness from any square.
const OUTLINE_COLOUR = "#17141ce0";
const OUTLINE_WIDTH = 0.045;
const PATH_INSET = 0.43;
const SIDE_COLOURS = ["#fffdf7", "#1c1829"];

/** @type {(context: Context, path: string, tone: Marker["tone"], lineWidth: number) => void} */
function strokeOutlinedPath(context, path, tone, lineWidth) {
  strokePath(context, path, OUTLINE_COLOUR, lineWidth + OUTLINE_WIDTH);
  strokePath(context, path, TONE_COLOURS[tone], lineWidth);
}

/**
 * A bad ring is dashed, so that colour is not the only signal.
 * @type {(surface: Surface, square: string, tone: Marker["tone"]) => void}
 */
export function drawRing(surface, square, tone) {
  surface.drawAt(square, (context) => {
    strokeCircle(context, 0.43, OUTLINE_COLOUR, 0.07 + OUTLINE_WIDTH);
    if (tone === "bad") context.setLineDash([0.15, 0.075]);
    strokeCircle(context, 0.43, TONE_COLOURS[tone], 0.07);
  });
}

/**
 * A short text in a top corner of a square: `direction` is -1 for the left one, 1 for the right.
 * @type {(surface: Surface, square: string, text: string, direction: number) => void}
 */
export function drawBadge(surface, square, text, direction) {
  const { textHeight } = surface;
  const side = 1.65 * textHeight;
  surface.drawAt(square, (context) => {
    context.translate(direction * (0.49 - side / 2), side / 2 - 0.49);
    fillSquare(context, side, 0.3 * side, OUTLINE_COLOUR);
    drawText(context, text, textHeight, TONE_COLOURS.focus);
  });
}

/** @type {(surface: Surface, square: string, symbol: string, tone: Marker["tone"]) => void} */
function drawVerdict(surface, square, symbol, tone) {
  surface.drawAt(square, (context) => {
    context.translate(tone === "good" ? 0.28 : -0.28, -0.28);
    fillSquare(context, 0.48, 0.24, OUTLINE_COLOUR);
    fillSquare(context, 0.42, 0.21, TONE_COLOURS[tone]);
    drawText(context, symbol, 0.27, OUTLINE_COLOUR);
  });
}

/** @type {(surface: Surface, first: string, second: string, tone: Marker["tone"]) => void} */
function drawArrow(surface, first, second, tone) {
  surface.drawAlong(first, second, (context, length) => {
    const [shaft, head] = tone === "bad" ? [0.03, 0.15] : [0.06, 0.2];
    const neck = length - 0.24;
    const arrow = `M.22 ${-shaft}H${neck}V${-head}L${length + 0.06} 0L${neck} ${head}V${shaft}H.22z`;
    strokePath(context, arrow, OUTLINE_COLOUR, OUTLINE_WIDTH);
    fillPath(context, arrow, TONE_COLOURS[tone]);
  });
}

/** @type {Record<Marker["kind"], (surface: Surface, marker: Marker) => void>} */
const DRAW_FUNCTIONS = {
  move(surface, { squares: [first, second], symbol, tone }) {
    if (!first) return;
    if (symbol) surface.drawSprite(first, symbol, { scale: 0.8, alpha: 0.8 });
    drawRing(surface, second ?? first, tone);
    if (second) drawArrow(surface, first, second, tone);
    // Nothing but the square to play has a star.
    if (tone === "good") drawVerdict(surface, second ?? first, "★", tone);
  },

  shape(surface, { squares: [first, second], tone }) {
    if (second) drawArrow(surface, first, second, tone);
    else drawRing(surface, first, tone);
  },

  error(surface, { squares: [square] }) {
    drawVerdict(surface, square, "✕", "bad");
  },

  squares(surface, { squares, tone }) {
    for (const square of squares) drawRing(surface, square, tone);
  },

  named_squares(surface, marker) {
    DRAW_FUNCTIONS.squares(surface, marker);
    for (const square of marker.squares) drawBadge(surface, square, square, -1);
  },

  path(surface, { squares, tone }) {
    const points = squares.map((square) => surface.getPoint(square));
    const last = points.length - 1;
    if (last < 0) return;
    if (last > 0) {
      // The line stops at the edges of its end squares, so that their pieces stay legible.
      const start = interpolate(points[0], points[1], PATH_INSET);
      points[last] = interpolate(points[last], points[last - 1], PATH_INSET);
      points[0] = start;
    }
    const path = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    surface.drawAt({ x: 0, y: 0 }, (context) => strokeOutlinedPath(context, path, tone, 0.06));
    drawRing(surface, squares[last], tone);
  },

  turns(surface, { squares, first_side: firstSide = 0 }) {
    for (const [index, square] of squares.entries()) {
      const side = (firstSide + index) % 2;
      surface.drawAt(square, (context) => {
        fillSquare(context, 0.56, 0.12, SIDE_COLOURS[side]);
        drawText(context, String(index + 1), 0.4, SIDE_COLOURS[1 - side]);
      });
    }
  },

  area(surface, { squares, tone }) {
    const [first, second] = squares.map((square) => surface.getPoint(square));
    const [width, height] = [first.x - second.x, first.y - second.y].map(
      (offset) => Math.abs(offset) + 0.62,
    );
    const corners = ["q.14 0 .14.14", "q0 .14-.14.14", "q-.14 0-.14-.14", "q0-.14.14-.14"];
    const edges = [`h${width}`, `v${height}`, `h${-width}`, `v${-height}`];
    const outline = `M${-width / 2} ${-height / 2 - 0.14}${edges.map((edge, index) => edge + corners[index]).join("")}`;
    surface.drawAt(interpolate(first, second, 0.5), (context) =>
      strokeOutlinedPath(context, outline, tone, 0.04),
    );
  },
};

/** @type {(surface: Surface, marker: Marker) => void} */
export function drawMarker(surface, marker) {
  DRAW_FUNCTIONS[marker.kind](surface, marker);
}
