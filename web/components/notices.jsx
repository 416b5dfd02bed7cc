import { engine } from "../engine/client.js";
import { announcements, dismissNotice, notices } from "../platform/notices.js";
import { createStore } from "../platform/store.js";
import { Button } from "./button.jsx";
import { useStore, useSubscription } from "./hooks.js";

/** Installs a release that is waiting. It is offered on home alone, so never during a game. */
export const updateAction = createStore(/** @type {(() => void) | null} */ (null));

/** @param {() => void} listener */
function subscribeToEngine(listener) {
  engine.addEventListener("change", listener);
  return () => engine.removeEventListener("change", listener);
}

export function useEngineState() {
  useSubscription(subscribeToEngine);
  return engine.state;
}

/** @param {{isHome?: boolean}} props */
export function Notices({ isHome }) {
  const engineState = useEngineState();
  const [notice] = useStore(notices);
  const applyUpdate = useStore(updateAction);
  return (
    <div id="notices">
      {engineState === "failed" && (
        <div class="notice" role="alert">
          <p>{engine.problem}</p>
          <Button label="Try again" variant="primary" onClick={() => engine.start()} />
        </div>
      )}
      {applyUpdate && isHome && (
        <div class="notice" role="alert">
          <p>A new release is ready.</p>
          <Button label="Update" onClick={applyUpdate} />
        </div>
      )}
      {notice && <DismissibleNotice key={notice.text} {...notice} />}
    </div>
  );
}

export function DownloadProgress() {
  if (useEngineState() !== "downloading") return null;
  const percent = Math.floor(100 * engine.progress);
  return (
    <p class="download-progress">
      <span>
        Loading<span class="visually-hidden"> the engine</span>: {percent}%
      </span>
      <progress max={100} value={percent} aria-label="Loading the engine" />
    </p>
  );
}

/** @param {import("../platform/notices.js").Notice} props */
function DismissibleNotice({ text, actions }) {
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      {actions.map(({ label, onClick }) => (
        <Button
          key={label}
          label={label}
          onClick={() => {
            dismissNotice(text);
            onClick();
          }}
        />
      ))}
      <Button label="Dismiss" icon="close" variant="round" onClick={() => dismissNotice(text)} />
    </div>
  );
}

export function Announcer() {
  return (
    <div id="announcer" class="visually-hidden" aria-live="polite">
      {useStore(announcements).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
