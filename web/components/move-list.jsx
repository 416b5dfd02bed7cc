// The move list of every screen. Python sends only the moves near the cursor.
import { useElement } from "./hooks.js";
import { keepCurrentInView } from "./scrolling.js";

const MAX_INDENT = 4;

/** @param {{view: import("../api.js").MoveListView, onSelect?: (node: number) => void}} props */
export function MoveList({ view: { rows, cursor }, onSelect }) {
  const ref = useElement(keepCurrentInView, [cursor, rows.length]);
  const Tag = onSelect ? "button" : "span";
  return (
    <section class="moves">
      <h2>Moves</h2>
      {!rows.length && <p class="note">Move either side to begin.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls by keyboard. */}
      <div ref={ref} role="list" aria-label="Moves" tabIndex={0} hidden={!rows.length}>
        {rows.map(({ depth, moves }) => (
          <div
            key={moves[0].node}
            role="listitem"
            class={depth ? "variation" : undefined}
            style={{ "--depth": Math.min(depth, MAX_INDENT) }}
          >
            {moves.map(({ node, number, text, glyph, grade, has_comment }) => [
              number && (
                <small key={`${node}.`} class="number">
                  {number}
                </small>
              ),
              <Tag
                key={node}
                class={has_comment ? "move has-comment" : "move"}
                tabIndex={onSelect && -1}
                title={grade ?? undefined}
                data-grade={grade}
                data-glyph={glyph}
                aria-current={node === cursor ? "step" : undefined}
                onClick={onSelect && (() => onSelect(node))}
              >
                {text}
              </Tag>,
            ])}
          </div>
        ))}
      </div>
    </section>
  );
}
