import { useRef } from "preact/hooks";
import catalog from "#built/catalog";
import { BoardThumbnail } from "../components/board.jsx";
import { ControlButtons } from "../components/control-bar.jsx";
import { KeepProgressNote } from "../components/keep-progress-note.jsx";

/** @import { DailyCard, GameInfo, TodayView } from "../api.js" */

/**
 * Until Python is up it has no `view`, and shows empty boards of the final size.
 * @param {{view?: TodayView | null}} props
 */
export function TodayCard({ view: currentView }) {
  // Home's first response has no card. Keeping the cached one until the second avoids a flicker.
  const lastView = useRef(currentView);
  const view = currentView ?? lastView.current;
  lastView.current = view;
  return (
    <section class="card today" aria-labelledby="today-title">
      <header>
        <h2 id="today-title">Today’s puzzles</h2>
        <p class="note">{view?.caption}</p>
      </header>
      <div class="today-puzzles">
        {catalog.games
          .filter(({ id }) => !view || id in view.cards)
          .map((game) => (
            <DailyLink key={game.id} game={game} card={view?.cards[game.id]} />
          ))}
      </div>
      {view?.share && (
        <div class="today-result">
          <ControlButtons controls={[{ ...view.share, style: "default" }]} />
          <KeepProgressNote />
        </div>
      )}
    </section>
  );
}

/** @param {{game: GameInfo, card?: DailyCard}} props */
function DailyLink({ game, card }) {
  return (
    <a href={card?.href ?? game.daily_href} data-game={game.id}>
      <BoardThumbnail game={game} cells={card?.cells ?? {}} />
      <b>{game.title}</b>
      <span class={card?.is_solved ? "note solved" : "note"}>{card?.label}</span>
    </a>
  );
}
