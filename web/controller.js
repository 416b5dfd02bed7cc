// Connects a screen to its Python reducer: sends actions, and applies the responses.
import { applyOptimisticMove } from "./board/state.js";
import { showPrompt } from "./components/prompt.jsx";
import { announce, formatError, showNotice } from "./platform/notices.js";
import { requestPersistentStorage } from "./platform/offline/persistence.js";
import { sendRequest } from "./platform/requests.js";
import { delay, watchDate } from "./platform/scheduler.js";
import { playMoveSound, playSound } from "./platform/sound.js";
import { KEY_PREFIX, sessionStore, tryParseJson } from "./platform/storage.js";
import { createStore } from "./platform/store.js";
import { cacheView, readCachedView } from "./platform/view-cache.js";

/** @import { DispatchResponse, Event, MoveInfo, NextAction } from "./api.js" */
/** @import { Controller, PendingAction, Route, Snapshot } from "./screens/types.js" */

/** @type {Promise<unknown>} The player's actions run in order, and are never cancelled. */
let actionQueue = Promise.resolve();

/**
 * @param {Route} route
 * @param {AbortSignal} unmountSignal
 * @returns {Controller}
 */
export function createController({ screen, game, query }, unmountSignal) {
  const target = { screen, game: game?.id ?? null, query };
  const screenKey = game ? `${screen}/${game.id}` : screen;
  const pendingMoveKey = `pending/games/${screenKey}`;
  const pendingActionKey = `pending-action/games/${screenKey}`;
  const store = createStore(
    /** @type {Snapshot} */ ({
      view: readCachedView(screenKey) ?? null,
      playedMove: null,
      celebration: null,
      offersKeep: false,
      colour: Object.keys(game?.palette ?? {})[0] ?? "",
    }),
  );
  /** @type {NextAction | null} */
  let nextAction = null;
  let backgroundWork = new AbortController();
  let queuedCount = 0;
  let isMoveQueued = false;
  let isOutdated = false;

  /** @param {Partial<Snapshot>} changes */
  function updateSnapshot(changes) {
    store.set({ ...store.get(), ...changes });
  }

  /** @param {PendingAction} action */
  function dispatch(action) {
    if (action.type === "save_score") requestPersistentStorage();
    if (action.pending_status) showPendingAction(action, action.pending_status);
    backgroundWork.abort();
    queuedCount++;
    actionQueue = actionQueue.then(async () => {
      nextAction = null;
      const succeeded = await sendAction(action);
      queuedCount--;
      if (succeeded) runNextAction();
      else if (action.type === "play_move" || action.pending_status) refresh(); // Revert the view.
    });
  }

  async function runNextAction() {
    backgroundWork.abort();
    if (queuedCount || unmountSignal.aborted) return;
    if (isOutdated) return refresh();
    if (!nextAction || (nextAction.requires_visibility && document.hidden)) return;
    backgroundWork = new AbortController();
    const { action, delay_ms } = nextAction;
    if (await sendAction(action, backgroundWork.signal, delay(delay_ms))) runNextAction();
  }

  /** @type {(action: PendingAction, signal?: AbortSignal, timer?: unknown) => Promise<boolean>} */
  async function sendAction(action, signal, timer) {
    const request = { ...target, action };
    try {
      await sendRequest("dispatch", request, {
        signal,
        timer,
        onProgress: ({ view_model }) => updateSnapshot({ view: view_model }),
        onCommit: (response) => applyResponse(action, response),
      });
      return true;
    } catch (error) {
      nextAction = signal?.aborted ? nextAction : null;
      clearPendingAction(action);
      if (/** @type {Error} */ (error).name !== "AbortError" && !unmountSignal.aborted) {
        showNotice(formatError(error), { label: "Try again", onClick: refresh });
      }
      return false;
    }
  }

  /** @type {(action: PendingAction, response: DispatchResponse) => void} */
  function applyResponse(action, response) {
    clearPendingAction(action);
    nextAction = response.next_action;
    cacheView(screenKey, response.view_model);
    if (unmountSignal.aborted) return;
    const view = response.view_model;
    if (!isMoveQueued) updateSnapshot({ view });
    if (view.status?.kind === "turn") updateSnapshot({ offersKeep: false }); // The result is gone.
    response.events.forEach(handleEvent);
  }

  /** @param {Event} event */
  function handleEvent(event) {
    if (event.type === "move") animateMove(event.move);
    else if (event.type === "sound") playSound(event.sound);
    else if (event.type === "announce") announce(event.text);
    else if (event.type === "notify") showNotice(event.text);
    else if (event.type === "celebrate") updateSnapshot({ celebration: event });
    else if (event.type === "navigate") location.hash = event.href;
    else if (event.type === "prompt") showPrompt(event.prompt, dispatch);
    else if (event.type === "select_colour") updateSnapshot({ colour: event.colour });
    else if (event.type === "offer_keep") updateSnapshot({ offersKeep: true });
  }

  /** @param {MoveInfo} move */
  function animateMove(move) {
    updateSnapshot({ playedMove: { ...move } });
    if (move.target) playMoveSound(move.captures.length, game?.id);
  }

  /**
   * Draw the player's move at once. It is stored until Python has it, so a reload cannot undo it.
   * @param {MoveInfo} move
   */
  function playMove(move, ply = store.get().view.ply) {
    sessionStore.set(pendingMoveKey, JSON.stringify({ move, ply }));
    isMoveQueued = true;
    const { view } = store.get();
    if (view?.ply === ply) {
      const board = applyOptimisticMove(view.board, move);
      updateSnapshot({ view: { ...view, board, status: view.optimistic_status } });
      animateMove(move);
    }
    dispatch({ type: "play_move", move: move.move, ply });
  }

  /** @param {PendingAction} action If the page reloads before Python has it, it is sent then. */
  function storePendingAction(action) {
    sessionStore.set(pendingActionKey, JSON.stringify(action));
  }

  /** @type {(action: PendingAction, text: string) => void} For one that ends the game. */
  function showPendingAction(action, text) {
    storePendingAction(action);
    const { view } = store.get();
    if (!view) return;
    const board = { ...view.board, moves: [], sources: {} };
    updateSnapshot({ view: { ...view, board, status: { text, kind: "busy" } } });
  }

  /** @param {PendingAction} action */
  function clearPendingAction(action) {
    const pendingAction = tryParseJson(sessionStore.get(pendingActionKey));
    if (pendingAction?.type === action.type) sessionStore.remove(pendingActionKey);
    if (action.type !== "play_move") return;
    sessionStore.remove(pendingMoveKey);
    isMoveQueued = false;
  }

  function refresh() {
    isOutdated = false;
    dispatch({ type: "refresh" });
  }

  function openScreen() {
    dispatch({ type: "open" });
  }

  /** A reply or a verdict under way is left to finish. A search without an end is restarted. */
  function refreshWhenIdle() {
    if (nextAction && !nextAction.requires_visibility) isOutdated = true;
    else refresh();
  }

  /**
   * A hidden tab refreshes when it is shown, but must store its progress as soon as that is kept.
   * @param {StorageEvent} event
   */
  function handleStorageChange({ key }) {
    if (key === `${KEY_PREFIX}keep`) refresh();
    else if (!document.hidden) refreshWhenIdle();
  }

  const options = { signal: unmountSignal };
  addEventListener("storage", handleStorageChange, options);
  addEventListener("refresh", refresh, options);
  addEventListener("reopen", openScreen, options);
  document.addEventListener("visibilitychange", refreshWhenIdle, options);
  watchDate(refreshWhenIdle, unmountSignal);
  unmountSignal.addEventListener("abort", () => backgroundWork.abort());

  function start() {
    openScreen();
    const pending = tryParseJson(sessionStore.get(pendingMoveKey));
    if (pending?.move) playMove(pending.move, pending.ply);
    const pendingAction = tryParseJson(sessionStore.get(pendingActionKey));
    if (pendingAction) dispatch(pendingAction);
  }

  return {
    store,
    start,
    dispatch,
    playMove,
    storePendingAction,
    selectColour: (colour) => updateSnapshot({ colour }),
    exportGame: () => sendRequest("export_game", target),
  };
}
