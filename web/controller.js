// Connects a screen to its Python reducer: sends actions, and applies the responses.
import { applyOptimisticMove } from "./board/state.js";
import { showPrompt } from "./components/prompt.jsx";
import { PROGRESS_PREFIX } from "./platform/documents.js";
import { offerToKeepProgress } from "./platform/keep-progress.js";
import { announce, formatError, showNotice } from "./platform/notices.js";
import { requestPersistentStorage } from "./platform/offline/persistence.js";
import { takeOver, takeovers, updateOwnership } from "./platform/ownership.js";
import { sendRequest } from "./platform/requests.js";
import { delay, getLocalDate } from "./platform/scheduler.js";
import { settings } from "./platform/settings.js";
import { playSound } from "./platform/sound.js";
import { KEY_PREFIX, sessionStore, tryParseJson } from "./platform/storage.js";
import { createStore } from "./platform/store.js";
import { cacheView, readCachedView } from "./platform/view-cache.js";

/** @import { Action, DispatchResponse, Event, MoveInfo, NextAction } from "./api.js" */
/** @import { Controller, Route, Snapshot } from "./screens/types.js" */

const FROZEN_OWNER_TEXT =
  "The other tab is asleep. To go on with its game, return to it before you move here.";

/** @type {Promise<unknown>} The player's actions run in order, and are never cancelled. */
let actionQueue = Promise.resolve();

/**
 * @param {Route} route
 * @param {AbortSignal} unmountSignal
 * @returns {Controller}
 */
export function createController({ screen, game, query }, unmountSignal) {
  const stateKey = PROGRESS_PREFIX + (game ? `${screen}/${game.id}` : screen);
  const pendingMoveKey = `pending/${stateKey}`;
  const pendingActionKey = `pending-action/${stateKey}`;
  const store = createStore(
    /** @type {Snapshot} */ ({
      view: readCachedView(stateKey) ?? null,
      playedMove: null,
      celebration: null,
      colour: Object.keys(game?.palette ?? {})[0] ?? "",
      isOwnedElsewhere: false,
    }),
  );
  /** @type {DispatchResponse["state"] | null} */
  let state = null;
  /** @type {NextAction | null} */
  let nextAction = null;
  let backgroundWork = new AbortController();
  let queuedCount = 0;
  let isMoveQueued = false;

  /** @param {Partial<Snapshot>} changes */
  function updateSnapshot(changes) {
    store.set({ ...store.get(), ...changes });
  }

  /** @param {Action} action */
  function dispatch(action) {
    if (action.type === "save_score") requestPersistentStorage();
    if (action.optimistic_status) storePendingAction(action);
    backgroundWork.abort();
    queuedCount++;
    actionQueue = actionQueue.then(async () => {
      nextAction = null;
      const succeeded = await sendAction(action);
      queuedCount--;
      if (succeeded) runNextAction();
      else if (action.type === "move" || action.optimistic_status) refresh(); // Revert the view.
    });
  }

  async function runNextAction() {
    backgroundWork.abort();
    if (!nextAction || queuedCount || unmountSignal.aborted) return;
    if (nextAction.requires_visibility && document.hidden) return;
    backgroundWork = new AbortController();
    const { action, delay_ms } = nextAction;
    if (await sendAction(action, backgroundWork.signal, delay(delay_ms))) runNextAction();
  }

  /** @type {(action: Action, signal?: AbortSignal, timer?: unknown) => Promise<boolean>} */
  async function sendAction(action, signal, timer) {
    const environment = {
      date: getLocalDate(),
      timestamp: Math.floor(Date.now() / 1000),
      seed: Math.floor(Math.random() * 2 ** 40),
      keeps_progress: settings.get().keep,
    };
    if (action.type === "open") state = null; // It loads the stored state.
    const request = { screen, game: game?.id ?? null, query, state, action, environment };
    try {
      await sendRequest("dispatch", request, {
        signal,
        onProgress: ({ view_model }) => updateSnapshot({ view: view_model }),
        async beforeCommit({ is_live, is_private }) {
          await timer;
          signal?.throwIfAborted();
          if (!(await checkOwnership(is_live, is_private))) throw AbortSignal.abort().reason;
        },
        onCommit: (response) => applyResponse(action, response),
      });
      return true;
    } catch (error) {
      nextAction = signal?.aborted ? nextAction : null;
      clearPendingAction(action);
      if (/** @type {Error} */ (error).name !== "AbortError") {
        showNotice(formatError(error), { label: "Try again", onClick: refresh });
      }
      return false;
    }
  }

  /** @type {(action: Action, response: DispatchResponse) => void} */
  function applyResponse(action, response) {
    clearPendingAction(action);
    ({ state, next_action: nextAction } = response);
    cacheView(stateKey, response.view_model);
    if (unmountSignal.aborted) return;
    if (!isMoveQueued) updateSnapshot({ view: response.view_model });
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
    else if (event.type === "progress_made") offerToKeepProgress();
  }

  /** @param {MoveInfo} move */
  function animateMove(move) {
    updateSnapshot({ playedMove: { ...move } });
    if (move.target) playSound(move.captures.length ? "capture" : "move");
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
    dispatch({ type: "move", move: move.move, ply });
  }

  /**
   * An action that ends the game is shown and stored at once, as a move is.
   * @param {Action} action
   */
  function storePendingAction(action) {
    sessionStore.set(pendingActionKey, JSON.stringify(action));
    const { view } = store.get();
    if (!view) return;
    const board = { ...view.board, moves: [], sources: {} };
    updateSnapshot({ view: { ...view, board, status: action.optimistic_status } });
  }

  /** @param {Action} action */
  function clearPendingAction(action) {
    if (action.optimistic_status) sessionStore.remove(pendingActionKey);
    if (action.type !== "move") return;
    sessionStore.remove(pendingMoveKey);
    isMoveQueued = false;
  }

  /** @param {boolean} [isLive] */
  async function checkOwnership(isLive, isPrivate = false) {
    const isOwner = (await updateOwnership(stateKey, isLive)) || isPrivate;
    if (!isOwner) state = null; // The owner's copy replaces it.
    if (isOwner === store.get().isOwnedElsewhere) updateSnapshot({ isOwnedElsewhere: !isOwner });
    return isOwner;
  }

  function refresh() {
    dispatch({ type: "refresh" });
  }

  function openScreen() {
    dispatch({ type: "open" });
  }

  /** It is queued, so that no earlier response can release the lock again. */
  function takeOverGame() {
    actionQueue = actionQueue.then(async () => {
      if (!(await takeOver(stateKey)) && !settings.get().keep) showNotice(FROZEN_OWNER_TEXT);
    });
    openScreen();
  }

  /** Background work reads storage afresh with each request, so it is left to finish. */
  function refreshIfIdle() {
    if (!nextAction) refresh();
  }

  /**
   * A hidden tab refreshes when it is shown, but must store its progress as soon as that is kept.
   * @param {StorageEvent} event
   */
  function handleStorageChange({ key }) {
    if (key === `${KEY_PREFIX}keep`) refresh();
    else if (!document.hidden) refreshIfIdle();
  }

  const options = { signal: unmountSignal };
  addEventListener("storage", handleStorageChange, options);
  addEventListener("restore", openScreen, options);
  takeovers.addEventListener(stateKey, () => checkOwnership().then(refresh), options);
  document.addEventListener(
    "visibilitychange",
    () => (nextAction?.requires_visibility ? runNextAction() : refreshIfIdle()),
    options,
  );
  unmountSignal.addEventListener("abort", () => backgroundWork.abort());

  checkOwnership();
  openScreen();
  const pending = tryParseJson(sessionStore.get(pendingMoveKey));
  if (pending?.move) playMove(pending.move, pending.ply);
  const pendingAction = tryParseJson(sessionStore.get(pendingActionKey));
  if (pendingAction) dispatch(pendingAction);

  return {
    store,
    dispatch,
    playMove,
    refresh,
    selectColour: (colour) => updateSnapshot({ colour }),
    takeOver: takeOverGame,
  };
}
