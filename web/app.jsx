import { useLayoutEffect } from "preact/hooks";
import { DialogStack } from "./components/dialog.jsx";
import { useStore } from "./components/hooks.js";
import { Announcer } from "./components/notices.jsx";

/** @import { Controller, Route } from "./screens/types.js" */

/** @param {{route: Route, controller: Controller, navigationId: number}} props */
export function App({ route, controller, navigationId }) {
  const snapshot = useStore(controller.store);
  useLayoutEffect(() => void (navigationId && scrollTo(0, 0)), [navigationId]);
  return (
    <>
      {/* A tap on an empty part of the screen leaves the focus here, and not on the body. */}
      <main key={navigationId} tabIndex={-1}>
        <route.component {...snapshot} route={route} controller={controller} />
      </main>
      <DialogStack />
      <Announcer />
    </>
  );
}
