import { useLayoutEffect, useState } from "preact/hooks";
import catalog from "#built/catalog";
import { Dialog } from "../components/dialog.jsx";
import { RadioGroup } from "../components/fields.jsx";
import { sendRequest } from "../platform/requests.js";

const GAME_OPTIONS = catalog.games.map(({ id, title }) => ({ label: title, value: id }));

/** @param {{gameId?: string}} props */
export function LeaderboardDialog({ gameId = catalog.games[0].id }) {
  const [response, setResponse] = useState(
    /** @type {import("../api.js").LeaderboardResponse | null} */ (null),
  );
  const [chosenGame, setGame] = useState("");
  useLayoutEffect(
    () => void sendRequest("get_leaderboard", { game: gameId }).then(setResponse),
    [],
  );
  const game = chosenGame || (response?.game ?? gameId);
  const board = response?.leaderboards[game];
  return (
    <Dialog title="Hall of Fame">
      <RadioGroup legend="Game" options={GAME_OPTIONS} value={game} onChange={setGame} />
      <div class="leaderboard">
        {board?.rows.length ? (
          <ol>
            {board.rows.map(({ name, date, streak, note }, index) => (
              <li key={index}>
                <bdi>{name}</bdi> <b>{streak}</b>{" "}
                <small>{[date, note].filter(Boolean).join(" · ")}</small>
              </li>
            ))}
          </ol>
        ) : (
          <p class="empty">
            {board ? "Nobody yet. When a run ends, Save puts it here." : "Loading…"}
          </p>
        )}
        <p class="note">{board?.summary}</p>
      </div>
    </Dialog>
  );
}
