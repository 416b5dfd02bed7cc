import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../components/button.jsx";
import { Dialog, useResultMessage } from "../components/dialog.jsx";
import { Switch } from "../components/fields.jsx";
import { copyText, downloadFile, formatLink, shareText } from "../platform/files.js";

/** @param {{gameId: string, exportGame: () => Promise<import("../api.js").ExportResponse>}} props */
export function ShareDialog({ gameId, exportGame }) {
  const [texts, setTexts] = useState({ href: "", pgn: "", plain_pgn: "", position: "" });
  const [hasAnnotations, setHasAnnotations] = useState(true);
  const [resultMessage, runTask] = useResultMessage();
  useLayoutEffect(() => {
    runTask(async () => {
      setTexts(await exportGame());
      return "";
    });
  }, []);
  const { href, position } = texts;
  const pgn = hasAnnotations ? texts.pgn : texts.plain_pgn;
  const isReady = Boolean(pgn);
  /** @type {(label: string, text: string) => import("preact").VNode} */
  const renderCopyButton = (label, text) => (
    <Button label={label} isEnabled={isReady} onClick={() => runTask(() => copyText(text))} />
  );
  const link = href && formatLink(href);
  return (
    <Dialog title="Share this game">
      <div class="column">
        <div class="row">
          <input readOnly aria-label="Link" value={link} />
          <Button
            label="Share link"
            icon="share"
            variant="primary"
            isEnabled={isReady}
            onClick={() => runTask(() => shareText({ text: "", href }))}
          />
        </div>
        <div class="row">
          {renderCopyButton("Copy link", link)}
          {renderCopyButton("Copy position", position)}
        </div>
        {resultMessage}
      </div>
      <div class="column">
        <label class="field">
          PGN
          <textarea readOnly rows={4} value={pgn} />
        </label>
        {texts.pgn !== texts.plain_pgn && (
          <Switch label="With annotations" isOn={hasAnnotations} onChange={setHasAnnotations} />
        )}
        <div class="row">
          {renderCopyButton("Copy PGN", pgn)}
          <Button
            label="Download"
            isEnabled={isReady}
            onClick={() => downloadFile(`${gameId}.pgn`, pgn)}
          />
        </div>
      </div>
    </Dialog>
  );
}
