import { RENDERERS } from "../board/renderers/index.js";
import { PieceIcon } from "./board.jsx";
import { Portrait } from "./opponent.jsx";

/** @import { ScoreboardView, SideView, Statistic } from "../api.js" */

/**
 * Any `children` replace the balance bar.
 * @param {{gameId: string, view: ScoreboardView, children?: import("preact").ComponentChildren}} props
 */
export function Scoreboard({ gameId, view: { sides, goal, unit, detail, balance }, children }) {
  const [first, second] = sides.map((view, side) => (
    <SideScore key={side} gameId={gameId} side={side} view={view}>
      <b>{view.count}</b> <span class="visually-hidden">{unit}</span>
    </SideScore>
  ));
  return (
    <div class="scoreboard">
      {first}
      {children ?? (
        <div class="balance">
          <strong>{goal}</strong>
          <span class="balance-bar">
            <i style={{ translate: `${100 * (balance - 1)}%` }} />
          </span>
          <span>{detail}</span>
        </div>
      )}
      {second}
    </div>
  );
}

/** @param {{gameId: string, side: number, view: SideView, children: import("preact").ComponentChildren}} props */
export function SideScore({ gameId, side, view: { name, character, is_active }, children }) {
  return (
    <div class={is_active ? "side-score active" : "side-score"}>
      <span class="avatar">
        {character && <Portrait character={character} />}
        <PieceIcon gameId={gameId} symbol={RENDERERS[gameId].emblems[side]} />
      </span>
      <p>
        <span class="name">{name}</span> {children}
      </p>
    </div>
  );
}

/** @param {{statistics: Statistic[]}} props */
export function Statistics({ statistics }) {
  if (!statistics.length) return null;
  return (
    <dl class="statistics">
      {statistics.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt> <dd>{value}</dd>{" "}
        </div>
      ))}
    </dl>
  );
}
