import ruleSheets from "#built/rules";
import { Button } from "../components/button.jsx";
import { Dialog } from "../components/dialog.jsx";
import { RuleCards } from "../components/rule-cards.jsx";

/** @param {{game: import("../api.js").GameInfo}} props */
export function RulesDialog({ game }) {
  const { html } = ruleSheets[game.id];
  return (
    <Dialog title={`How to play ${game.title}`}>
      <div class="rule-sheet">
        <RuleCards game={game} />
      </div>
      <div class="rule-sheet" dangerouslySetInnerHTML={{ __html: html }} />
      <div class="rule-sheet">
        <h3>Keys</h3>
        <p>
          Arrow keys move over the board, Enter or Space picks a square, Escape lets go, and M says
          the last move again. In Spectra, R, Y and B choose the colour.
        </p>
      </div>
      <div class="row">
        <Button
          label="Learn it on the board"
          icon="book"
          variant="primary"
          href={game.hrefs.learn}
        />
      </div>
    </Dialog>
  );
}
