import { BoardThumbnail } from "../components/board.jsx";
import { Button } from "../components/button.jsx";
import { KeepProgressNote } from "../components/keep-progress-note.jsx";
import { DownloadProgress } from "../components/notices.jsx";
import { PageLayout } from "./page-layout.jsx";

/** @import { GameInfo, ThemeCard, ThemesView } from "../api.js" */

/** @param {import("./types.js").ScreenProps<ThemesView>} props */
export function ThemesScreen({ view, route: { game } }) {
  return (
    <PageLayout title={game.title} subtitle="Puzzle themes" game={game}>
      {view ? <Themes game={game} view={view} /> : <DownloadProgress />}
    </PageLayout>
  );
}

/** @param {{game: GameInfo, view: ThemesView}} props */
function Themes({ game, view }) {
  return (
    <>
      <section class="card puzzle-summary">
        <p>
          Your rating <b>{view.rating}</b>
        </p>
        <p>
          Solved <b>{view.solved_count}</b> of {view.puzzle_count}
        </p>
        <div class="row">
          {view.links.map(({ label, style, href }) => (
            <Button key={label} label={label} variant={style} href={href} />
          ))}
        </div>
      </section>
      <div class="theme-cards">
        {view.themes.map((theme) => (
          <ThemeLink key={theme.href} game={game} theme={theme} />
        ))}
      </div>
      <KeepProgressNote />
    </>
  );
}

/** @param {{game: GameInfo, theme: ThemeCard}} props */
function ThemeLink({ game, theme }) {
  return (
    <a class="card theme-card" href={theme.href}>
      <BoardThumbnail game={game} cells={theme.cells} />
      <h2>{theme.title}</h2>
      <p class="note">{theme.summary}</p>
      <p class="theme-progress">
        <progress value={theme.solved_count} max={theme.puzzle_count} aria-label="Solved" />
        {theme.solved_count} of {theme.puzzle_count}
      </p>
    </a>
  );
}
