import { useEffect, useState } from "preact/hooks";
import { Dialog, useResultMessage } from "../components/dialog.jsx";

export function LicencesDialog() {
  const [licences, setLicences] = useState(/** @type {Record<string, string>} */ ({}));
  const [resultMessage, runTask] = useResultMessage();
  useEffect(() => {
    runTask(async () => {
      setLicences((await import("#built/notices")).default);
      return "";
    });
  }, []);
  return (
    <Dialog title="Licences">
      <div>
        {Object.entries(licences).map(([title, text]) => (
          <details key={title}>
            <summary>{title}</summary>
            {/* The text's own line breaks assume a wider window than a phone's. */}
            {text.split(/\n\s*\n/).map((paragraph, index) => (
              <p key={index}>{paragraph}</p>
            ))}
          </details>
        ))}
      </div>
      {resultMessage}
    </Dialog>
  );
}
