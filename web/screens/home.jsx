import catalog from "#built/catalog";
import { BoardThumbnail } from "../components/board.jsx";
import { Button } from "../components/button.jsx";
import { showDialog } from "../components/dialog.jsx";
import { Notices } from "../components/notices.jsx";
import { ImportDialog } from "../dialogs/import.jsx";
import { ScoresAndSettings } from "./page-layout.jsx";
import { TodayCard } from "./puzzle-today.jsx";

/** @import { GameCard, GameInfo, HomeView } from "../api.js" */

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
      <div class="game-cards">
        {catalog.games.map((game) => (
          <Card key={game.id} game={game} card={view?.cards[game.id]} />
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

/** @param {{game: GameInfo, card?: GameCard}} props */
function Card({ game, card }) {
  const { run: href, learn, practice, puzzles, analysis } = game.hrefs;
  return (
    <article class="card game-card" data-game={game.id}>
      <a href={card?.href ?? href} class="card-link">
        <BoardThumbnail game={game} cells={card?.cells ?? game.picture} />
        <h2>{game.title}</h2>
        <p class="description">{game.description}</p>
        <p class="standing">{card?.standing}</p>
        <span class="button primary">{card?.label ?? "Play"}</span>
      </a>
      <nav aria-label={`More ${game.title}`}>
        {card && card.href !== href && <Button label="Run" variant="quiet" href={href} />}
        <Button label="Learn" variant="quiet" href={learn} />
        {card?.href !== practice && <Button label="Practice" variant="quiet" href={practice} />}
        <Button label="Puzzles" variant="quiet" href={puzzles} />
        <Button label="Analyse" variant="quiet" href={analysis} />
      </nav>
    </article>
  );
}
