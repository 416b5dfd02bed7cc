import { announce } from "../platform/notices.js";
import { PieceIcon } from "./board.jsx";
import { useShortcuts } from "./hooks.js";

/**
 * The colour buttons, for a game in which the player chooses what to place.
 * @param {{game: import("../api.js").GameInfo, colour: string, onSelect: (colour: string) => void}} props
 */
export function Palette({ game, colour, onSelect }) {
  const entries = Object.entries(game.palette);
  /** @param {string} letter */
  const selectByKey = (letter) => () => {
    onSelect(letter);
    announce(`${game.palette[letter]} chosen.`);
  };
  useShortcuts(Object.fromEntries(entries.map(([letter]) => [letter, selectByKey(letter)])));
  if (!entries.length) return null;
  return (
    <fieldset class="row palette" aria-label="Colour to place">
      {entries.map(([letter, name]) => (
        <button
          key={letter}
          type="button"
          class="button"
          aria-pressed={letter === colour}
          aria-keyshortcuts={letter}
          onClick={() => onSelect(letter)}
        >
          <PieceIcon gameId={game.id} symbol={letter} />
          {name}
        </button>
      ))}
    </fieldset>
  );
}
