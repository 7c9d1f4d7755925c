// Runs users' code, so that the page never waits for it.

import { handle, initSync, put_file } from "life-core";
import type { Program } from "./core";
import { adopt } from "./edition";
import { installHost } from "./host";
import type { Job, Reply } from "./protocol";

/** With the memory of an earlier worker to go on from, if there is one. */
export type Beginning = Program & { earlier: ArrayBuffer | null };

/** Work of fewer milliseconds than this is as quick to do again as to keep. */
const WORTH_KEEPING = 200;
const LARGEST_COPY = 256 << 20;
const WASM_PAGE = 1 << 16;

let isReplaying = false;
let memory: WebAssembly.Memory;
let workSinceCopy = 0;

// Each worker's clock starts at 0, and the times in a copied memory would lie in its future.
const sinceStart = performance.now.bind(performance);
performance.now = (): number => performance.timeOrigin + sinceStart();

function reply(message: Reply): void {
  postMessage(message, { transfer: message.type === "done" && message.memory ? [message.memory] : [] });
}

installHost({
  send: (message) => isReplaying || reply({ type: "message", message }),
  wrote: (path, bytes) => isReplaying || reply({ type: "wrote", file: [path, bytes.slice()] }),
});

function start({ module, edition, earlier }: Beginning): void {
  ({ memory } = initSync({ module }));
  adopt(edition);
  if (!earlier) return;
  memory.grow(Math.max(0, earlier.byteLength - memory.buffer.byteLength) / WASM_PAGE);
  new Uint8Array(memory.buffer).set(new Uint8Array(earlier));
}

/** Between jobs, the core's memory is the whole of its state. */
function copyAfter(job: Job, milliseconds: number): ArrayBuffer | null {
  if (job.isKept || job.isReplay) workSinceCopy += milliseconds;
  if (!job.isKept || workSinceCopy < WORTH_KEEPING || memory.buffer.byteLength > LARGEST_COPY) return null;
  workSinceCopy = 0;
  return memory.buffer.slice(0);
}

addEventListener("message", ({ data: job }: MessageEvent<Job | Beginning>) => {
  if ("module" in job) return start(job);
  isReplaying = job.isReplay;
  try {
    const began = performance.now();
    for (const [path, bytes] of job.files) put_file(path, bytes);
    const answer = handle(job.number, job.request);
    reply({ type: "done", answer, memory: copyAfter(job, performance.now() - began) });
  } catch (error) {
    // Firefox has an error of its own for a full stack.
    reply({
      type: "crashed",
      isTooDeep: error instanceof Error && ["RangeError", "InternalError"].includes(error.name),
    });
  }
});
