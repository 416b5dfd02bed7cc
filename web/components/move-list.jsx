// The move list is windowed: a block of rows is rendered only near the current move or the
// viewport, so a long game costs no more than a short one.
import { useState } from "preact/hooks";
import { useElement } from "./hooks.js";
import { keepCurrentInView } from "./scrolling.js";

/** @import { MoveListRow, MoveListView } from "../api.js" */
/** @typedef {{view: MoveListView, onSelect?: (ply: number) => void}} MoveListProps */

const ROWS_PER_BLOCK = 8;
const BLOCK_RADIUS = 3;

/** @param {MoveListProps} props */
export function MoveList({ view, onSelect }) {
  const [scrolledBlock, setScrolledBlock] = useState(-Infinity);
  const blockCount = Math.ceil(view.rows.length / ROWS_PER_BLOCK);
  const centres = [Math.floor(view.current_row / ROWS_PER_BLOCK), scrolledBlock];
  const ref = useElement(keepCurrentInView, [view.current_ply, view.rows.length]);

  /** @param {HTMLElement} list It scrolls along one axis, which depends on the layout. */
  function handleScroll(list) {
    const isColumn = list.scrollHeight > list.clientHeight + 1;
    const fraction = isColumn
      ? (list.scrollTop + list.clientHeight / 2) / list.scrollHeight
      : (list.scrollLeft + list.clientWidth / 2) / list.scrollWidth;
    setScrolledBlock(Math.floor(fraction * blockCount));
  }

  const blocks = Array.from({ length: blockCount }, (_, block) => {
    const isRendered = centres.some((centre) => Math.abs(block - centre) <= BLOCK_RADIUS);
    const start = block * ROWS_PER_BLOCK;
    const rows = isRendered ? view.rows.slice(start, start + ROWS_PER_BLOCK) : [];
    return (
      <div key={block} class="block">
        {rows.map((row) => renderRow(row, { view, onSelect }))}
      </div>
    );
  });
  return (
    <section class="moves">
      <h2>Moves</h2>
      <div
        ref={ref}
        role="list"
        aria-label="Moves"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls by keyboard.
        tabIndex={0}
        style={{ "--rows": ROWS_PER_BLOCK }}
        onScroll={({ currentTarget }) => handleScroll(currentTarget)}
      >
        {blocks}
      </div>
    </section>
  );
}

/** @type {(row: MoveListRow, props: MoveListProps) => import("preact").VNode} */
function renderRow({ number, moves }, { view, onSelect }) {
  const Tag = onSelect ? "button" : "span";
  return (
    <div key={number} role="listitem">
      <span class="number">{number}</span>
      {moves.map((move) =>
        move ? (
          <Tag
            key={move.ply}
            class="move"
            tabIndex={onSelect && -1}
            title={move.grade ?? undefined}
            data-grade={move.grade}
            aria-current={move.ply === view.current_ply ? "step" : undefined}
            onClick={onSelect && (() => onSelect(move.ply))}
          >
            {move.text}
          </Tag>
        ) : (
          <span key="skipped">…</span>
        ),
      )}
    </div>
  );
}
