// Quiet synthesised sounds, and vibration. One setting governs both.
import { RENDERERS } from "../board/renderers/index.js";
import { settings } from "./settings.js";

/** @import { Timbre } from "../board/renderers/index.js" */

/** @type {Record<import("../api.js").Sound, number[]>} Semitones above the tonic, in sequence. */
const MELODIES = { win: [0, 4, 7, 12], record: [0, 4, 7, 12, 16, 19], loss: [2, -1, -5] };
const MOVE_SCALE = [0, 4, 7, 9, 12, 14, 16, 19, 21];
/** @type {Timbre} */
const DEFAULT_TIMBRE = { type: "triangle", frequency: 262, decay: 0.05 };
const VOLUME = 0.06;
const SUSPEND_DELAY_MS = 1500; // A running audio device keeps the processor awake.

/** @type {AudioContext | undefined} */
let audioContext;
let suspendTimer = 0;

/** Opening the audio device blocks the main thread, so it is done before the first move. */
export function openAudioDevice() {
  // After a call or a locked screen, iOS may never resume the context that it interrupted.
  if (audioContext?.state === "interrupted") audioContext.close();
  else if (audioContext || !settings.get().sound) return audioContext;
  audioContext = new AudioContext();
  audioContext.suspend();
  new OscillatorNode(audioContext); // The first one builds the wave tables.
  return audioContext;
}

function isFeedbackAllowed() {
  return settings.get().sound && navigator.userActivation?.hasBeenActive;
}

/** @param {import("../api.js").Sound} sound */
export function playSound(sound) {
  playNotes(MELODIES[sound], DEFAULT_TIMBRE, 0.085, VOLUME);
}

/**
 * One note for the move, and a higher one for each capture.
 * @type {(captureCount: number, gameId?: string) => void}
 */
export function playMoveSound(captureCount, gameId = "") {
  const timbre = RENDERERS[gameId]?.timbre ?? DEFAULT_TIMBRE;
  playNotes(MOVE_SCALE.slice(0, captureCount + 1), timbre, 0.055, VOLUME * (1 + captureCount / 8));
  if (isFeedbackAllowed()) navigator.vibrate?.(8 + 3 * captureCount);
}

/** @type {(notes: number[], timbre: Timbre, noteSeconds: number, volume: number) => void} */
function playNotes(notes, { type, frequency, decay }, noteSeconds, volume) {
  const context = isFeedbackAllowed() && openAudioDevice();
  if (!context) return;
  context.resume();
  for (const [index, semitones] of notes.entries()) {
    const startTime = context.currentTime + index * noteSeconds;
    const oscillator = new OscillatorNode(context, { type, frequency, detune: 100 * semitones });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(volume, startTime, 0.004);
    envelope.gain.setTargetAtTime(0, startTime + 0.02, decay);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(startTime);
    oscillator.stop(startTime + 8 * decay);
  }
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => context.suspend(), SUSPEND_DELAY_MS);
}
