// Preact wrappers of the canvas board and its pictures.
import { useLayoutEffect, useRef } from "preact/hooks";
import { createBoard } from "../board/board.js";
import { attachBoardThumbnail, attachPieceIcon } from "../board/thumbnail.js";
import { announce } from "../platform/notices.js";
import { useElement } from "./hooks.js";

/** @import { BoardView, GameInfo, Marker, MoveInfo } from "../api.js" */

/**
 * @typedef {object} BoardProps
 * @property {GameInfo} game
 * @property {BoardView} view
 * @property {string} colour
 * @property {MoveInfo | null} playedMove
 * @property {(move: MoveInfo) => void} onMove It must not change while the board is mounted.
 */

/** @param {BoardProps} props */
export function Board({ game, view, colour, playedMove, onMove }) {
  const boardRef = useRef(/** @type {ReturnType<typeof createBoard> | null} */ (null));
  const ref = useElement(
    (/** @type {HTMLDivElement} */ element) => {
      boardRef.current = createBoard(element, { game, onMove, onAnnounce: announce });
      return boardRef.current.destroy;
    },
    [game],
  );
  useLayoutEffect(
    () => boardRef.current?.set({ view, colour, playedMove }),
    [view, colour, playedMove],
  );
  return <div class="board" ref={ref} />;
}

/** @param {{game: GameInfo, cells: Record<string, string>, markers?: Marker[]}} props */
export function BoardThumbnail({ game, cells, markers }) {
  const ref = useElement(
    (/** @type {HTMLCanvasElement} */ canvas) => attachBoardThumbnail(canvas, game, cells, markers),
    [game, JSON.stringify([cells, markers])],
  );
  return <canvas ref={ref} />;
}

/** @param {{gameId: string, symbol: string}} props */
export function PieceIcon({ gameId, symbol }) {
  const ref = useElement(
    (/** @type {HTMLCanvasElement} */ canvas) => attachPieceIcon(canvas, gameId, symbol),
    [gameId, symbol],
  );
  return <canvas ref={ref} />;
}
