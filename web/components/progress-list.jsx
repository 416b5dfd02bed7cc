import { BoardThumbnail } from "./board.jsx";

/**
 * @typedef {object} ProgressRow
 * @property {string} title
 * @property {string} href
 * @property {Record<string, string>} cells
 * @property {number} solvedCount
 * @property {number} totalCount
 */

/**
 * Links to chapters or puzzle themes, for a desktop's side panel.
 * @param {{game: import("../api.js").GameInfo, title: string, rows: ProgressRow[]}} props
 */
export function ProgressList({ game, title, rows }) {
  return (
    <nav class="card side-card progress-list" aria-label={title}>
      <h2>{title}</h2>
      {rows.map((row) => (
        <a key={row.href} href={row.href}>
          <BoardThumbnail game={game} cells={row.cells} />
          <b>{row.title}</b>
          <progress value={row.solvedCount} max={row.totalCount} aria-hidden="true" />
          <small>
            {row.solvedCount} of {row.totalCount}
          </small>
        </a>
      ))}
    </nav>
  );
}
