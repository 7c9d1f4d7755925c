// Runs users' code, so that the page never waits for it.

import { handle, initSync, put_file } from "life-core";
import type { Program } from "./core";
import { adopt } from "./edition";
import { installHost } from "./host";
import type { Job, Reply } from "./protocol";

let isReplaying = false;

function reply(message: Reply): void {
  postMessage(message);
}

installHost({
  send: (message) => isReplaying || reply({ type: "message", message }),
  wrote: (path, bytes) => isReplaying || reply({ type: "wrote", file: [path, bytes.slice()] }),
});

addEventListener("message", ({ data: job }: MessageEvent<Job | Program>) => {
  if ("module" in job) {
    initSync({ module: job.module });
    adopt(job.edition);
    return;
  }
  isReplaying = job.isReplay;
  try {
    for (const [path, bytes] of job.files) put_file(path, bytes);
    reply({ type: "done", answer: handle(job.number, job.request) });
  } catch (error) {
    // Firefox has an error of its own for a full stack.
    reply({
      type: "crashed",
      isTooDeep: error instanceof Error && ["RangeError", "InternalError"].includes(error.name),
    });
  }
});
