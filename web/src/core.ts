// Unpacks the core. The page's own copy answers questions that run none of the user's code.

import initialise, { handle, put_file } from "life-core";
import { XzReadableStream } from "xz-decompress";
import { fromBase64 } from "./dom";
import { adopt, type Edition } from "./edition";
import { installHost } from "./host";
import { PROGRESS_PATH, type Questions } from "./protocol";
import { storedProgress } from "./storage";

export interface Program {
  module: WebAssembly.Module;
  workerAddress: string;
  edition: Edition;
}

function embedded(id: string): Uint8Array<ArrayBuffer> {
  return fromBase64(document.getElementById(id)?.textContent ?? "");
}

export async function load(): Promise<Program> {
  const core = await new Response(new XzReadableStream(new Blob([embedded("core")]).stream())).arrayBuffer();
  const module = await WebAssembly.compile(core);
  installHost({ send: () => {}, wrote: () => {} });
  await initialise({ module_or_path: module });
  const edition: Edition = JSON.parse(document.getElementById("edition")?.textContent ?? "");
  adopt(edition);
  return {
    module,
    edition,
    workerAddress: URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" })),
  };
}

export function ask<
  Kind extends "lessons" | "report" | "choices" | "reference" | "readNotebook" | "writeNotebook",
>(type: Kind, details: Questions[Kind][0]): Questions[Kind][1] {
  const progress = storedProgress();
  if (progress) put_file(PROGRESS_PATH, new TextEncoder().encode(progress));
  return JSON.parse(handle(0, JSON.stringify({ type, ...details })));
}
