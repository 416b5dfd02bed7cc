import { Icon } from "./icon.jsx";

/** @import { LadderView, OpponentView } from "../api.js" */

/** @param {{character: string}} props */
export function Portrait({ character }) {
  return <span class="portrait" data-character={character} />;
}

/** @param {{opponent: OpponentView, ladder?: LadderView | null}} props */
export function OpponentCard({ opponent, ladder }) {
  return (
    <section class="card opponent-card" aria-label="Opponent">
      <div class="opponent">
        <Portrait character={opponent.character} />
        <div>
          <div class="opponent-title">
            <b>{opponent.name}</b> <small>Level {opponent.level}</small>
          </div>
          <p>{opponent.description}</p>
        </div>
      </div>
      {ladder && <Ladder view={ladder} />}
    </section>
  );
}

/** @param {{view: LadderView}} props */
function Ladder({ view }) {
  return (
    <div class="ladder">
      <header>
        <h2>{view.title}</h2> <p>{view.summary}</p>
      </header>
      <ol aria-label="Ladder">
        {view.steps.map(({ character, label, state, is_best }) => (
          <li
            key={character}
            class={state}
            title={label}
            aria-current={state === "current" && "step"}
          >
            {state === "beaten" && (
              <span class="beaten-mark">
                <Icon name="check" />
              </span>
            )}
            {is_best && (
              <span class="best-mark">
                <Icon name="star" />
              </span>
            )}
            <Portrait character={character} />
            <span class="visually-hidden">{label}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
