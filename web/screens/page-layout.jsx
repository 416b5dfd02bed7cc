// The frame of a screen without a board, and the header that all frames share.
import catalog from "#built/catalog";
import { Button } from "../components/button.jsx";
import { showDialog } from "../components/dialog.jsx";
import { Notices } from "../components/notices.jsx";
import { LeaderboardDialog } from "../dialogs/leaderboard.jsx";
import { RulesDialog } from "../dialogs/rules.jsx";
import { SettingsDialog } from "../dialogs/settings.jsx";

/**
 * @typedef {object} HeaderProps
 * @property {string} title
 * @property {string} [subtitle]
 * @property {string} [backHref]
 * @property {import("../api.js").GameInfo} [game] Adds the buttons for its rules and scores.
 */

/** @param {HeaderProps & {children: import("preact").ComponentChildren}} props */
export function PageLayout({ children, ...header }) {
  return (
    <div class="page-layout">
      <PageHeader {...header} />
      <Notices />
      {children}
    </div>
  );
}

/** @param {HeaderProps} props */
export function PageHeader({ title, subtitle, backHref = catalog.hrefs.home, game }) {
  return (
    <header class="page-header">
      <Button
        label={backHref === catalog.hrefs.home ? "Home" : "Back"}
        icon="back"
        variant="round"
        href={backHref}
      />
      <h1 tabIndex={-1}>
        {title}
        {subtitle && <small> {subtitle}</small>}
      </h1>
      {game && (
        <DialogButton label="How to play" icon="help" dialog={<RulesDialog game={game} />} />
      )}
      <ScoresAndSettings gameId={game?.id} />
    </header>
  );
}

/** @param {{gameId?: string}} props */
export function ScoresAndSettings({ gameId }) {
  return (
    <>
      <DialogButton
        label="Hall of Fame"
        icon="trophy"
        dialog={<LeaderboardDialog gameId={gameId} />}
      />
      <DialogButton label="Settings" icon="settings" dialog={<SettingsDialog />} />
    </>
  );
}

/** @param {{label: string, icon: import("../api.js").Icon, dialog: import("preact").VNode}} props */
function DialogButton({ label, icon, dialog }) {
  return <Button label={label} icon={icon} variant="round" onClick={() => showDialog(dialog)} />;
}
