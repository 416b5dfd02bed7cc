import { useEffect, useState } from "preact/hooks";
import { ANIMATION_MS } from "../board/animation.js";
import { Portrait } from "./opponent.jsx";

const CONFETTI_COUNT = 30;
const DURATION_MS = 3000;

/**
 * A banner on the stats bar and a burst of confetti over the board, once the winning move has landed.
 * It ends early when the next puzzle or game awaits a move.
 * @param {{event: import("../api.js").CelebrateEvent | null, victory?: import("../api.js").VictoryView | null, isPlayersTurn: boolean}} props
 */
export function Celebration({ event, victory, isPlayersTurn }) {
  const [finishedEvent, setFinishedEvent] = useState(event);
  useEffect(() => {
    const timer = setTimeout(() => setFinishedEvent(event), isPlayersTurn ? 0 : DURATION_MS);
    return () => clearTimeout(timer);
  }, [event, isPlayersTurn]);
  if (!event || event === finishedEvent || isPlayersTurn) return null;
  const confetti = Array.from({ length: CONFETTI_COUNT }, (_, index) => ({
    "--angle": `${(index * 360) / CONFETTI_COUNT}deg`,
    "--distance": `${24 + ((index * 7) % 22)}cqmin`,
    "--hue": event.is_record ? 35 + (index % 3) * 9 : index * 47,
  }));
  return (
    <div class="celebration" aria-hidden="true" style={{ "--delay": `${ANIMATION_MS}ms` }}>
      <div class={event.is_record ? "banner record" : "banner"}>
        {victory && <Portrait character={victory.character} />}
        <strong>{victory?.title ?? event.text}</strong>
        {victory && <span>{event.text}</span>}
      </div>
      <div class="confetti">
        {confetti.map((style, index) => (
          <i key={index} style={style} />
        ))}
      </div>
    </div>
  );
}
