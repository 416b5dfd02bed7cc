import catalog from "#built/catalog";
import { BoardThumbnail } from "../components/board.jsx";
import { Button } from "../components/button.jsx";
import { Dialog, showDialog } from "../components/dialog.jsx";
import { Icon } from "../components/icon.jsx";
import { Notices } from "../components/notices.jsx";
import { ImportDialog } from "../dialogs/import.jsx";
import { ScoresAndSettings } from "./page-layout.jsx";
import { TodayCard } from "./puzzle-today.jsx";

/** @import { GameInfo, HomeView, WaitingRow } from "../api.js" */

/** @param {import("./types.js").ScreenProps<HomeView, never, null>} props */
export function HomeScreen({ view }) {
  return (
    <div class="page-layout home">
      <header>
        <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
          <circle cx="16" cy="9" r="7.3" fill="#ea4a4f" />
          <circle cx="7.6" cy="23" r="7.3" fill="#f5be23" />
          <circle cx="24.4" cy="23" r="7.3" fill="#3a7df0" />
        </svg>
        <h1 tabIndex={-1}>Tercet</h1>
        <p class="note tagline">Three games. A sharper opponent with every win.</p>
        <nav class="home-tools" aria-label="Scores and settings">
          <ScoresAndSettings />
        </nav>
      </header>
      <Notices isHome />
      {!!view?.waiting.length && <WaitingList rows={view.waiting} />}
      <div class="game-cards">
        {catalog.games.map((game) => (
          <Card key={game.id} game={game} view={view} />
        ))}
      </div>
      <TodayCard view={view?.today} />
      <footer>
        <Button label="My games" icon="graph" variant="quiet" href={catalog.hrefs.history} />
        <Button
          label="Open a game"
          icon="open"
          variant="quiet"
          onClick={() => showDialog(<ImportDialog />)}
        />
      </footer>
    </div>
  );
}

/** @param {{rows: WaitingRow[]}} props */
function WaitingList({ rows }) {
  return (
    <nav class="waiting" aria-label="Waiting for you">
      {rows.map(({ game: gameId, title, detail, href, cells }) => {
        const [game] = catalog.games.filter(({ id }) => id === gameId);
        return (
          <a key={href} class="card" href={href} data-game={gameId}>
            <BoardThumbnail game={game} cells={cells ?? game.picture} />
            <b>{title}</b>
            <span class="note">{`${game.title} · ${detail}`}</span>
            <Icon name="next" />
          </a>
        );
      })}
    </nav>
  );
}

/** @param {{game: GameInfo, view: HomeView | null}} props */
function Card({ game, view }) {
  const isFirst = view?.first_game === game.id;
  const isPrimary = view?.first_game ? isFirst : !view?.waiting.length;
  const showMore = () => showDialog(<MoreDialog game={game} />);
  return (
    <article class={isFirst ? "card game-card first" : "card game-card"} data-game={game.id}>
      <a href={game.hrefs.run} class="card-link">
        <BoardThumbnail game={game} cells={game.picture} />
        <h2>{game.title}</h2>
        <p class="description">{game.description}</p>
        <p class="standing">{isFirst ? "New here? Start with this." : view?.standings[game.id]}</p>
        <span class={isPrimary ? "button primary" : "button default"}>Play</span>
      </a>
      <nav aria-label={`More ${game.title}`}>
        <Button label="Learn" variant="quiet" href={game.hrefs.learn} />
        <Button label="With a friend" variant="quiet" href={game.hrefs.friend} />
        <Button label="More" variant="quiet" onClick={showMore} />
      </nav>
    </article>
  );
}

/** @param {{game: GameInfo}} props */
function MoreDialog({ game: { title, hrefs } }) {
  return (
    <Dialog title={title}>
      <div class="tool-menu">
        <Button label="Practice" icon="play" href={hrefs.practice} />
        <Button label="Puzzles" icon="puzzle" href={hrefs.puzzles} />
        <Button label="Course" icon="book" href={hrefs.course} />
        <Button label="Analyse" icon="graph" href={hrefs.analysis} />
      </div>
    </Dialog>
  );
}
