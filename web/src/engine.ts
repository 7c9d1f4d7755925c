// Drives the worker. A page opened from a file can only stop one by ending it. So a new worker is
// given the last copy of the old one's memory, and runs again the commands that finished after it.

import type { Program } from "./core";
import { keepFiles } from "./file-store";
import {
  type Command,
  type Job,
  type Message,
  PROGRESS_PATH,
  type Questions,
  type Reply,
  type StoredFile,
} from "./protocol";
import { addProgress, storedProgress } from "./storage";
import type { Beginning } from "./worker";

export type Halt = "stopped" | "tooDeep" | "crashed";
export type Finished<Answer> = { answer: Answer; written: string[] } | { halt: Halt };
/** What scripts have written and the user has added, by whole path. */
export type Files = Map<string, StoredFile[1]>;
type Outcome = { answer: string } | { halt: Halt };

interface Waiting {
  job: Job;
  listener?: (message: Message) => void;
  finish?: (outcome: Outcome) => void;
}

export class Engine {
  /** The files that the worker has been sent with a command, which a new worker would get too. */
  private sent: Files = new Map();
  /** Those, and any that went with a question. */
  private known: Files = new Map();
  private memory: ArrayBuffer | null = null;
  private worker: Worker;
  private journal: Job[] = [];
  /** The first is the one that the worker has. */
  private queue: Waiting[] = [];
  private count = 0;

  /** Engines that are given the same `files` share them. */
  constructor(
    readonly program: Program,
    readonly files: Files = new Map(),
  ) {
    this.worker = this.startWorker();
  }

  async command<Answer>(command: Command, listener: (message: Message) => void): Promise<Finished<Answer>> {
    if (command.type === "open") this.leave();
    const files = this.newerThan(this.sent);
    const progress = storedProgress();
    if (progress) files.push([PROGRESS_PATH, new TextEncoder().encode(progress)]);
    const before = new Map(this.files);
    [this.sent, this.known] = [new Map(before), new Map(before)];
    const outcome = await this.enqueue(command, files, listener);
    const written = this.newerThan(before);
    await keepFiles(written);
    return "halt" in outcome
      ? outcome
      : { answer: JSON.parse(outcome.answer), written: written.map(([path]) => path.slice(1)) };
  }

  /** There is no answer while something else runs. */
  async ask<Kind extends "complete" | "why" | "play" | "duel" | "verify" | "notebook">(
    type: Kind,
    details: Questions[Kind][0],
  ): Promise<Questions[Kind][1]> {
    if (this.queue.some(({ job }) => job.isKept)) return null;
    const files = this.newerThan(this.known);
    this.known = new Map(this.files);
    const outcome = await this.enqueue({ type, ...details }, files);
    return "halt" in outcome ? null : JSON.parse(outcome.answer);
  }

  /** Forgets the session, and ends whatever it is doing. */
  leave(): void {
    [this.memory, this.journal] = [null, []];
    [this.sent, this.known] = [new Map(), new Map()];
    if (this.queue.some(({ job }) => job.isKept || job.isReplay)) this.restart("stopped");
  }

  stop(): void {
    this.restart("stopped");
  }

  /** It cannot be used afterwards. */
  close(): void {
    this.worker.terminate();
  }

  private newerThan(earlier: Files): StoredFile[] {
    return [...this.files].filter(([path, bytes]) => earlier.get(path) !== bytes);
  }

  /** Only a command has a listener. */
  private enqueue(
    sent: object,
    files: StoredFile[],
    listener?: (message: Message) => void,
  ): Promise<Outcome> {
    const request = JSON.stringify(sent);
    const job = { number: ++this.count, request, files, isReplay: false, isKept: listener !== undefined };
    return new Promise((finish) => {
      if (this.queue.push({ job, finish, ...(listener && { listener }) }) === 1) this.sendNext();
    });
  }

  private sendNext(): void {
    if (this.queue[0]) this.worker.postMessage(this.queue[0].job);
  }

  private startWorker(): Worker {
    const worker = new Worker(this.program.workerAddress);
    worker.postMessage({ ...this.program, earlier: this.memory } satisfies Beginning);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.worker && this.receive(data);
    return worker;
  }

  private restart(halt: Halt): void {
    this.worker.terminate();
    this.worker = this.startWorker();
    for (const waiting of this.queue) waiting.finish?.({ halt });
    [this.sent, this.known] = [new Map(), new Map()];
    this.queue = this.journal.map((job) => ({ job: { ...job, isReplay: true, isKept: false } }));
    this.sendNext();
  }

  private receive(reply: Reply): void {
    const current = this.queue[0];
    if (!current) return;
    switch (reply.type) {
      case "message":
        current.listener?.(JSON.parse(reply.message));
        break;
      case "wrote":
        if (reply.file[0] === PROGRESS_PATH) addProgress(new TextDecoder().decode(reply.file[1]));
        else for (const files of [this.files, this.sent, this.known]) files.set(...reply.file);
        break;
      case "done":
        if (reply.memory) [this.memory, this.journal] = [reply.memory, []];
        else if (current.job.isKept) this.journal.push(current.job);
        this.queue.shift();
        this.sendNext();
        current.finish?.(reply);
        break;
      case "crashed":
        // One that fails only when it is run again would otherwise be tried for ever.
        this.journal = this.journal.filter((job) => job.number !== current.job.number);
        this.restart(reply.isTooDeep ? "tooDeep" : "crashed");
    }
  }
}
