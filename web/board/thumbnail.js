// Static pictures: a whole board, or one piece.
import { getContext, observeCanvas } from "./canvas.js";
import { drawFrame } from "./frame.js";
import { RENDERERS } from "./renderers/index.js";
import { createBoardState, EMPTY_VIEW } from "./state.js";
import { drawSymbol, Surface } from "./surface.js";

/** @import { Marker } from "../api.js" */

/**
 * @param {HTMLCanvasElement} canvas Its CSS must set its size.
 * @param {{id: string, size: number}} game
 * @param {Record<string, string>} cells
 * @param {Marker[]} [markers]
 * @returns {() => void} Stops redrawing.
 */
export function attachBoardThumbnail(canvas, game, cells, markers = []) {
  const state = createBoardState({ ...EMPTY_VIEW, cells, markers }, { showsCoordinates: false });
  return observeCanvas(canvas, (isDark) =>
    drawFrame(new Surface(canvas, RENDERERS[game.id], game.size, isDark), state, 0),
  );
}

/**
 * @param {HTMLCanvasElement} canvas Its CSS must set its size.
 * @param {string} gameId
 * @param {string} symbol
 * @returns {() => void} Stops redrawing.
 */
export function attachPieceIcon(canvas, gameId, symbol) {
  return observeCanvas(canvas, () => {
    const context = getContext(canvas);
    context.setTransform(canvas.width, 0, 0, canvas.width, canvas.width / 2, canvas.width / 2);
    drawSymbol(context, RENDERERS[gameId], symbol);
  });
}
