// Draws one frame of the board from its state, layer by layer.
import { drawAnimation } from "./animation.js";
import { FRAME_WIDTH, listRows } from "./geometry.js";
import { drawBadge, drawMarker, drawRing, TONE_COLOURS } from "./markers.js";
import {
  drawText,
  fillCircle,
  fillSquare,
  strokeCircle,
  strokePath,
  strokeSquare,
} from "./shapes.js";
import { getTargets } from "./state.js";

/** @import { MoveInfo, SlideInfo } from "../api.js" */
/** @import { BoardState } from "./state.js" */
/** @import { Surface } from "./surface.js" */

/** @type {(surface: Surface, state: BoardState, now: number) => void} */
export function drawFrame(surface, state, now) {
  const { view, selected, animation, dragPoint } = state;
  const { renderer, theme } = surface;
  const targets = getTargets(state);
  /** @param {string} square */
  const isAnimating = (square) => Boolean(animation && square in animation.move.changes);
  /** @type {(square: string | null | undefined, colour: string) => void} */
  const highlightSquare = (square, colour) => {
    if (square) surface.drawAt(square, (context) => fillSquare(context, 0.92, 0.14, colour));
  };

  surface.clear(view.is_flipped);
  if (state.showsCoordinates) surface.drawLayer(drawCoordinates);
  highlightSquare(view.last_move?.origin, theme.lastMove);
  highlightSquare(view.last_move?.target, theme.lastMove);
  highlightSquare(selected, `${TONE_COLOURS.focus}b0`);
  if (selected) {
    // The outline keeps the selection distinct from a piece of the same lightness.
    surface.drawAt(selected, (context) => strokeSquare(context, 0.92, 0.14, theme.accent, 0.06));
  }
  renderer.drawUnderlay?.(surface, view, isAnimating);

  for (const [square, symbol] of Object.entries(view.cells)) {
    if (isAnimating(square)) continue;
    const isEnclosed = view.enclosed.includes(square);
    const isDimmed = isEnclosed || (dragPoint && square === selected);
    surface.drawSprite(square, symbol, { alpha: isDimmed ? 0.5 : 1, scale: isEnclosed ? 0.6 : 1 });
  }
  if (animation) drawAnimation(surface, animation, now);
  if (!animation) for (const marker of view.markers) drawMarker(surface, marker);

  for (const [square, move] of targets) {
    if (!move.description) continue; // In the position editor, every square is a target.
    surface.drawAt(square, (context) => renderer.drawTarget?.(context, move, theme));
  }
  if (view.show_previews) drawPreviews(surface, targets, state.hovered);
  if (!selected) return;
  for (const slide of view.sources[selected].slides) drawSlide(surface, selected, slide);
  if (dragPoint) surface.drawSprite(dragPoint, view.cells[selected], { scale: 1.15 });
}

/** @param {Surface} surface */
function drawCoordinates(surface) {
  const { size, theme } = surface;
  const height = Math.min(surface.textHeight, 0.92 * FRAME_WIDTH);
  const offset = 0.485 + FRAME_WIDTH / 2;
  /** @type {(square: string, text: string, x: number, y: number) => void} */
  const drawCoordinate = (square, text, x, y) =>
    surface.drawAt(square, (context) => {
      context.translate(x, y);
      drawText(context, text, height, theme.coordinates);
    });
  const rows = listRows(size, surface.isFlipped);
  for (const [square] of rows) drawCoordinate(square, square[1], -offset, 0);
  for (const square of rows[size - 1]) drawCoordinate(square, square[0], 0, offset - 0.015);
}

/**
 * One direction of a sliding piece: its distance, and whether the move is legal.
 * @type {(surface: Surface, source: string, slide: SlideInfo) => void}
 */
function drawSlide(surface, source, { distance, end, is_legal }) {
  const colour = is_legal ? "#0c7a52" : "#a3202e";
  surface.drawAlong(source, end, (context, length) => {
    if (!is_legal) context.setLineDash([0.02, 0.12]);
    strokePath(context, `M.46 0H${length - 0.2}`, `${colour}c0`, 0.05);
  });
  surface.drawAt(end, (context) => {
    if (!is_legal) strokePath(context, "M.24-.24L-.24.24", colour, 0.08);
    fillCircle(context, 0.21, colour);
    if (!is_legal) strokeCircle(context, 0.21, "#fff", 0.03);
    drawText(context, String(distance), 0.3, "#fff");
  });
}

/** @type {(surface: Surface, targets: Map<string, MoveInfo>, hovered: string | null) => void} */
function drawPreviews(surface, targets, hovered) {
  for (const [square, { captures }] of targets) {
    if (captures.length && !captures.includes(square)) {
      drawBadge(surface, square, `+${captures.length}`, 1);
    }
  }
  for (const square of targets.get(hovered ?? "")?.captures ?? []) {
    drawRing(surface, square, "focus");
  }
}
