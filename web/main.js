import { h, render } from "preact";
import { App } from "./app.jsx";
import { closeAllDialogs } from "./components/dialog.jsx";
import { watchFocus } from "./components/focus.js";
import { updateAction } from "./components/notices.jsx";
import { createController } from "./controller.js";
import { engine } from "./engine/client.js";
import { watchProgressRemoval } from "./platform/documents.js";
import { ignoreStrayDoubleTaps } from "./platform/double-tap.js";
import { watchErasures } from "./platform/erasure.js";
import { notices, showNotice } from "./platform/notices.js";
import { registerServiceWorker } from "./platform/offline/register.js";
import { waitForFirstResponse } from "./platform/requests.js";
import { watchSettings } from "./platform/settings.js";
import { openAudioDevice } from "./platform/sound.js";
import { startRouter } from "./router.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let navigationCount = 0;

engine.start();
watchSettings();
watchErasures();
watchProgressRemoval();
watchFocus(root);
ignoreStrayDoubleTaps();
startRouter((route, unmountSignal) => {
  closeAllDialogs();
  notices.set([]); // A message belongs to its screen.
  document.title = route.game ? `${route.game.title} · Tercet` : "Tercet";
  document.body.dataset.game = route.game?.id ?? "";
  const controller = createController(route, unmountSignal);
  render(h(App, { route, controller, navigationId: navigationCount++ }), root);
  controller.start(); // After the render, in which a dialog of the last screen may save its text.
});

waitForFirstResponse().then(() => {
  performance.mark("engine-ready");
  requestAnimationFrame(() => setTimeout(openAudioDevice)); // It would delay the first render.
  registerServiceWorker({ onUpdateReady: updateAction.set, onProblem: showNotice });
});
