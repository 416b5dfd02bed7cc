// The accessible name of a square: everything that the canvas shows there.

/** @import { MoveInfo } from "../api.js" */
/** @import { BoardState } from "./state.js" */

/** @type {(square: string, state: BoardState, move: MoveInfo | undefined) => string} */
export function formatSquareLabel(square, { view, selected }, move) {
  const slides = selected ? view.sources[selected].slides : [];
  const parts = [
    square,
    view.piece_names[view.cells[square] ?? ""],
    selected && move?.description,
    view.show_previews && move?.preview_label,
    slides.find(({ end }) => end === square)?.label,
    ...new Set(view.markers.map(({ labels }) => labels[square])),
  ];
  return parts.filter(Boolean).join(", ");
}
