import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../components/button.jsx";
import { Dialog, useResultMessage } from "../components/dialog.jsx";
import { copyText, downloadFile } from "../platform/files.js";

/** @param {{gameId: string, exportGame: () => Promise<import("../api.js").ExportResponse>}} props */
export function ShareDialog({ gameId, exportGame }) {
  const [{ link, pgn, position }, setExport] = useState({ link: "", pgn: "", position: "" });
  const [resultMessage, runTask] = useResultMessage();
  useLayoutEffect(() => {
    runTask(async () => {
      const { href, ...texts } = await exportGame();
      setExport({ link: new URL(href, location.href).href, ...texts });
      return "";
    });
  }, []);
  const isReady = Boolean(pgn);
  /** @type {(label: string, text: string) => import("preact").VNode} */
  const renderCopyButton = (label, text) => (
    <Button label={label} isEnabled={isReady} onClick={() => runTask(() => copyText(text))} />
  );
  return (
    <Dialog title="Take this game with you">
      <div class="column">
        <label class="field">
          Link
          <input readOnly value={link} />
        </label>
        <div class="row">
          {renderCopyButton("Copy link", link)}
          {renderCopyButton("Copy position", position)}
        </div>
      </div>
      <div class="column">
        <label class="field">
          PGN
          <textarea readOnly rows={7} value={pgn} />
        </label>
        <div class="row">
          {renderCopyButton("Copy PGN", pgn)}
          <Button
            label="Download"
            isEnabled={isReady}
            onClick={() => downloadFile(`${gameId}.pgn`, pgn)}
          />
        </div>
      </div>
      {resultMessage}
    </Dialog>
  );
}
