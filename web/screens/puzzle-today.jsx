import { useRef, useState } from "preact/hooks";
import catalog from "#built/catalog";
import { BoardThumbnail } from "../components/board.jsx";
import { Button } from "../components/button.jsx";
import { KeepProgressNote } from "../components/keep-progress-note.jsx";
import { copyText } from "../platform/files.js";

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
      {view?.share_text && <Result text={view.share_text} />}
    </section>
  );
}

/** @param {{game: GameInfo, card?: DailyCard}} props */
function DailyLink({ game, card }) {
  return (
    <a href={card?.href ?? game.daily_href} data-game={game.id}>
      <BoardThumbnail game={game} cells={card?.cells ?? {}} />
      <b>{game.title}</b>
      <span class={card?.is_solved ? "note solved" : "note"}>
        {card?.is_solved ? "✓ Solved" : card?.goal}
      </span>
    </a>
  );
}

/** @param {{text: string}} props */
function Result({ text }) {
  const [message, setMessage] = useState("");
  return (
    <div class="today-result">
      <Button
        label="Copy my result"
        icon="share"
        variant="quiet"
        onClick={async () => setMessage(await copyText(text))}
      />
      <p class="note" aria-live="polite">
        {message}
      </p>
      {message && <pre>{text}</pre>}
      <KeepProgressNote />
    </div>
  );
}
