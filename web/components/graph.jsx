/**
 * @typedef {object} GraphProps
 * @property {import("../api.js").GraphPoint[]} points By ply. The graph fills as they arrive.
 * @property {number} plyCount
 * @property {number | null} [ply] The position of the cursor.
 * @property {string} [valueText] What a screen reader says of the cursor.
 * @property {(ply: number) => void} [onScrub] Adds a range input, for pointer, keys and screen reader.
 */

/** @param {GraphProps} props */
export function Graph({ points, plyCount, ply, valueText, onScrub }) {
  const outline = points.map(({ share }, index) => `${index},${1 - share}`).join(" ");
  const lastPly = Math.max(0, points.length - 1);
  return (
    <span class="graph">
      <svg viewBox={`0 0 ${plyCount || 1} 1`} preserveAspectRatio="none" aria-hidden="true">
        <rect width={lastPly} height={1} />
        <polygon points={`0,1 ${outline} ${lastPly},1`} />
        <polyline points={outline} />
        <line x2={plyCount} y1={0.5} y2={0.5} stroke-dasharray="2 3" />
        {typeof ply === "number" && <line class="cursor" x1={ply} x2={ply} y2={1} />}
      </svg>
      {onScrub && (
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={plyCount}
          value={ply ?? 0}
          aria-valuetext={valueText}
          onInput={({ currentTarget }) => onScrub(currentTarget.valueAsNumber)}
        />
      )}
    </span>
  );
}
