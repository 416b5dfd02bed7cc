// Quiet synthesised sounds.
import { settings } from "./settings.js";

/** @type {Record<import("../api.js").Sound, number[]>} Semitones above middle C, in sequence. */
const MELODIES = {
  move: [0],
  capture: [4, 9],
  win: [0, 4, 7, 12],
  record: [0, 4, 7, 12, 16, 19],
  loss: [2, -1, -5],
};
const NOTE_SECONDS = 0.085;
const VOLUME = 0.06;
const SUSPEND_DELAY_MS = 1200; // A running audio device keeps the processor awake.

/** @type {AudioContext | undefined} */
let audioContext;
let suspendTimer = 0;

/** Opening the audio device blocks the main thread, so it is done before the first move. */
export function openAudioDevice() {
  if (!audioContext && settings.get().sound) {
    audioContext = new AudioContext();
    audioContext.suspend();
    createOscillator(audioContext, 0);
  }
  return audioContext;
}

/** @param {import("../api.js").Sound} sound */
export function playSound(sound) {
  const isAllowed = settings.get().sound && navigator.userActivation?.hasBeenActive;
  const context = isAllowed && openAudioDevice();
  if (!context) return;
  context.resume();
  for (const [index, semitones] of MELODIES[sound].entries()) {
    const startTime = context.currentTime + index * NOTE_SECONDS;
    const oscillator = createOscillator(context, semitones);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(VOLUME, startTime, 0.004);
    envelope.gain.setTargetAtTime(0, startTime + 0.02, 0.05);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(startTime);
    oscillator.stop(startTime + 0.4);
  }
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => context.suspend(), SUSPEND_DELAY_MS);
}

/** @type {(context: AudioContext, semitones: number) => OscillatorNode} */
function createOscillator(context, semitones) {
  return new OscillatorNode(context, { type: "triangle", frequency: 262 * 2 ** (semitones / 12) });
}
