// The frame of every screen that has a board.
import { Board } from "../components/board.jsx";
import { Celebration } from "../components/celebration.jsx";
import { ControlBar } from "../components/control-bar.jsx";
import { useIsDesktop, useShortcuts } from "../components/hooks.js";
import { KeepOffer } from "../components/keep-progress-note.jsx";
import { MoveList } from "../components/move-list.jsx";
import { DownloadProgress, Notices, useEngineState } from "../components/notices.jsx";
import { Portrait } from "../components/opponent.jsx";
import { Palette } from "../components/palette.jsx";
import { RulesPanel } from "../components/rule-cards.jsx";
import { Scoreboard, Statistics } from "../components/scoreboard.jsx";
import { announce } from "../platform/notices.js";
import { PageHeader } from "./page-layout.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { GameView, OpponentView, Status, VictoryView } from "../api.js" */

/**
 * @typedef {object} LayoutProps
 * @property {string} [subtitle]
 * @property {string} [backHref]
 * @property {boolean} [showsPalette]
 * @property {boolean} [isBrowsed] The board is left out of the focus, so the arrow keys step.
 * @property {import("../components/control-bar.jsx").Dialogs} [dialogs]
 * @property {boolean} [isNavigable] Whether the move list and the arrow keys go through the game.
 * @property {OpponentView | null} [tutor] Speaks the status line.
 * @property {string} [selectionTip] What the tutor says while a piece is selected.
 * @property {VictoryView | null} [victory]
 * @property {ComponentChildren} [statsBar] Replaces the scoreboard.
 * @property {ComponentChildren} [sideCard] On a desktop, it takes the height that is left.
 * @property {ComponentChildren} [children] Shown above the moves and the controls.
 */

/** @param {import("./types.js").ScreenProps<GameView, any> & LayoutProps} props */
export function GameLayout(props) {
  const { route, controller, colour, tutor, showsPalette = true, isBrowsed } = props;
  const { game } = route;
  const view = props.view ?? game.loading_view;
  const { dispatch } = controller;
  const isDesktop = useIsDesktop();
  const hasEmptyMoveList = view.move_list?.rows.length === 0;
  useShortcuts({
    m: () => announce(view.last_move_text),
    ...(props.isNavigable && {
      arrowleft: () => dispatch({ type: "step", is_forward: false }),
      arrowright: () => dispatch({ type: "step", is_forward: true }),
    }),
  });
  return (
    <div class={`game-layout ${route.screen}`}>
      <PageHeader
        title={game.title}
        subtitle={props.subtitle}
        backHref={props.backHref}
        game={game}
      />
      <div class="stats-bar">
        {props.statsBar ?? <Scoreboard gameId={game.id} view={view.scoreboard} />}
        <DownloadProgress />
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: It only leaves the focus alone. */}
      <div
        class={isBrowsed ? "board-area" : "board-area playable"}
        onMouseDown={(event) => isBrowsed && event.preventDefault()}
      >
        <Board
          game={game}
          view={view.board}
          colour={colour}
          playedMove={props.playedMove}
          onMove={controller.playMove}
        />
      </div>
      <Celebration
        event={props.celebration}
        victory={props.victory}
        isPlayersTurn={view.status.kind === "turn"}
      />
      <div class="panel">
        {showsPalette && <Palette game={game} colour={colour} onSelect={controller.selectColour} />}
        <div class={tutor ? "status-row card tutor" : "status-row"}>
          {tutor && <Portrait character={tutor.character} />}
          <StatusLine status={view.status} selectionTip={tutor ? props.selectionTip : ""} />
          <Statistics statistics={view.statistics} />
        </div>
        <Notices />
        {props.children}
        {props.offersKeep && <KeepOffer />}
        {view.move_list && !hasEmptyMoveList && (
          <MoveList
            view={view.move_list}
            onSelect={
              props.isNavigable ? (node) => dispatch({ type: "select_node", node }) : undefined
            }
          />
        )}
        {isDesktop && (props.sideCard || (hasEmptyMoveList && <RulesPanel game={game} />))}
        <ControlBar controls={view.controls} dispatch={dispatch} dialogs={props.dialogs} />
      </div>
    </div>
  );
}

/** @type {Status} */
const PAUSED_STATUS = { text: "Paused until the engine loads", kind: "bad" };

/** @param {{status: Status, selectionTip?: string}} props */
function StatusLine({ status, selectionTip }) {
  const isPaused = useEngineState() === "failed" && status.kind === "busy";
  const { text, kind, parts } = isPaused ? PAUSED_STATUS : status;
  return (
    <p role="status" class={`status ${kind}`}>
      {parts ? (
        <>
          <b class="prompt">{parts.prompt}</b>
          {parts.detail && <span class="visually-hidden">.</span>}
          {parts.detail && <span class="detail"> {parts.detail}</span>}
          {selectionTip && <span class="selection-tip"> {selectionTip}</span>}
        </>
      ) : (
        text
      )}
    </p>
  );
}
