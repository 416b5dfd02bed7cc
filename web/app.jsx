import { useLayoutEffect } from "preact/hooks";
import { DialogStack } from "./components/dialog.jsx";
import { useStore } from "./components/hooks.js";
import { Announcer } from "./components/notices.jsx";
import { OwnershipNotice } from "./screens/ownership-notice.jsx";

/** @import { Controller, Route } from "./screens/types.js" */

/** @param {{route: Route, controller: Controller, navigationId: number}} props */
export function App({ route, controller, navigationId }) {
  const snapshot = useStore(controller.store);
  /** @type {Route["component"]} */
  const Screen = snapshot.isOwnedElsewhere ? OwnershipNotice : route.component;
  useLayoutEffect(() => {
    if (!navigationId) return;
    scrollTo(0, 0);
    // A screen that awaits a move has already focused its board.
    if (!document.activeElement?.closest("main")) document.querySelector("h1")?.focus();
  }, [navigationId]);
  return (
    <>
      <main>
        <Screen key={navigationId} {...snapshot} route={route} controller={controller} />
      </main>
      <DialogStack />
      <Announcer />
    </>
  );
}
