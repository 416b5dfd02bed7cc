// The messages between client.js and worker.js.

export interface RuntimeFiles {
  wasmModule: WebAssembly.Module;
  // Absent if a "snapshot" message takes the place of the "wheel" message.
  library?: ArrayBuffer;
}

export interface Wheel {
  name: string;
  bytes: ArrayBuffer;
}

export type ClientMessage =
  | { type: "runtime"; files: RuntimeFiles }
  | { type: "wheel"; wheel: Wheel }
  | { type: "snapshot"; bytes: ArrayBuffer }
  | { type: "request"; id: number; text: string }
  | { type: "cancel"; id: number };

export type WorkerMessage =
  | { type: "ready" }
  // The only message of a worker that is named "snapshot".
  | { type: "snapshot"; bytes: ArrayBuffer }
  // Each slice starts with "running" and ends with "response" or "exception".
  | { type: "running"; id: number }
  | { type: "response"; id: number; text: string }
  | { type: "exception"; id: number };
