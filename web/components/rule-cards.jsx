import ruleSheets from "#built/rules";
import { BoardThumbnail } from "./board.jsx";

/** @typedef {{game: import("../api.js").GameInfo}} RuleProps */

/** @param {RuleProps} props */
export function RuleCards({ game }) {
  return ruleSheets[game.id].rules.map(({ title, text, diagram }) => (
    <section key={title} class="rule-card">
      <BoardThumbnail game={game} {...diagram} />
      <h3>{title}</h3>
      <p>{text}</p>
    </section>
  ));
}

/**
 * Fills a desktop's side panel while there are no moves to list.
 * @param {RuleProps} props
 */
export function RulesPanel({ game }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls by keyboard.
    <section class="card side-card" aria-label="The rules" tabIndex={0}>
      <h2>The rules</h2>
      <RuleCards game={game} />
    </section>
  );
}
