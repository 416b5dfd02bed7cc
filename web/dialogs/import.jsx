import { useState } from "preact/hooks";
import catalog from "#built/catalog";
import { Button, FileButton } from "../components/button.jsx";
import { closeAllDialogs, Dialog, useResultMessage } from "../components/dialog.jsx";
import { useStore } from "../components/hooks.js";
import { readTextFile } from "../platform/files.js";
import { sendRequest } from "../platform/requests.js";
import { createStore } from "../platform/store.js";

/** @import { GameChoices } from "../api.js" */

// It outlives the dialog, so closing that loses nothing.
const pastedText = createStore("");

export function ImportDialog() {
  const text = useStore(pastedText);
  const [collection, setCollection] = useState(
    /** @type {(GameChoices & {text: string}) | null} */ (null),
  );
  const [resultMessage, runTask] = useResultMessage();

  /** @type {(source: string | Promise<string>, index?: number | null, offset?: number) => unknown} */
  const importGame = (source, index = null, offset = 0) =>
    runTask(async () => {
      const text = await source;
      const { href, choices } = await sendRequest("import_game", { text, index, offset });
      if (choices) setCollection({ ...choices, text });
      else if (href) openImportedGame(href);
      // The text of several games stays, so that the next one can be chosen from it.
      if (href && index === null && text === pastedText.get()) pastedText.set("");
      return "";
    });

  if (collection) {
    const { text, summary, items, next_offset } = collection;
    return (
      <Dialog title="Choose a game">
        <p class="note">{summary}</p>
        {resultMessage}
        <ol class="game-choices">
          {items.map(({ index, title, detail }) => (
            <li key={index}>
              <button type="button" class="button" onClick={() => importGame(text, index)}>
                <span dir="auto">{title}</span> <span class="note">{detail}</span>
              </button>
            </li>
          ))}
        </ol>
        <div class="row">
          <Button label="Back" onClick={() => setCollection(null)} />
          {next_offset !== null && (
            <Button label="More games" onClick={() => importGame(text, null, next_offset)} />
          )}
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Open a game">
      <label class="field">
        Paste a PGN, an SGF, moves, a position or a link
        <textarea
          rows={7}
          autofocus
          spellcheck={false}
          placeholder={"1. b1-b3 h2-f2\n2. …"}
          value={text}
          onInput={({ currentTarget }) => pastedText.set(currentTarget.value)}
        />
      </label>
      {resultMessage}
      <div class="row">
        <FileButton
          label="Choose a file"
          onFile={(file) => importGame(readTextFile(file, catalog.max_text_length))}
        />
        <Button label="Open" variant="primary" onClick={() => importGame(text)} />
      </div>
    </Dialog>
  );
}

/** @param {string} href */
function openImportedGame(href) {
  closeAllDialogs();
  // The router ignores the current URL, so its screen is told to read storage again.
  if (location.hash === href) dispatchEvent(new Event("reopen"));
  else location.hash = href;
}
