// URLs are `#/`, `#/SCREEN`, `#/GAME` and `#/GAME/SCREEN`, each with an optional `?query`.
import catalog from "#built/catalog";
import { GAME_SCREENS, GLOBAL_SCREENS } from "./screens/index.js";

/** @import { Route } from "./screens/types.js" */

/** @param {(route: Route, unmountSignal: AbortSignal) => void} onRoute */
export function startRouter(onRoute) {
  let navigation = new AbortController();
  let currentHash = "";

  function handleNavigation() {
    navigation.abort();
    navigation = new AbortController();
    currentHash = location.hash;
    onRoute(parseRoute(currentHash), navigation.signal);
  }

  // "popstate" fires a frame before "hashchange", but also for a link to the current URL.
  addEventListener("popstate", () => location.hash === currentHash || handleNavigation());
  handleNavigation();
}

/** @type {(hash: string) => Route} */
function parseRoute(hash) {
  const [path, search] = hash.split("?");
  // A review is the analysis screen with a graded game.
  const [, firstSegment, secondSegment] = path.replace("/review", "/analysis").split("/");
  const game = catalog.games.find(({ id }) => id === firstSegment) ?? null;
  const [screens, name] = game ? [GAME_SCREENS, secondSegment] : [GLOBAL_SCREENS, firstSegment];
  const entries = /** @type {[Route["screen"], Route["component"]][]} */ (Object.entries(screens));
  const [screen, component] = entries.find(([key]) => key === name) ?? entries[0];
  return { screen, component, game, query: Object.fromEntries(new URLSearchParams(search)) };
}
