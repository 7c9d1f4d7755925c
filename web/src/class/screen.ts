// For a teacher: drop what the class handed in, and get marks, feedback and its progress.

import type { Program } from "../core";
import { button, element } from "../dom";
import { Engine } from "../engine";
import type { ClassJob, ClassOutcome, ClassTerms } from "../protocol";
import { Results } from "../results";
import { outcomeView } from "./outcome";
import { settingsPanel } from "./settings";
import { Source } from "./sources";

const BOARDS_FOLDER = "the boards";

export class ClassScreen {
  readonly view: HTMLElement;
  private readonly work = new Source(
    "What they handed in",
    "The zip from Canvas, Moodle or Google Classroom, or the files themselves.",
    { files: "Choose the work", folder: "Choose a folder" },
  );
  private readonly roster = new Source(
    "The roster",
    "Optional: a list of names, or the gradebook as CSV. Those who sent nothing then get a row too.",
    { files: "Choose the roster" },
  );
  private readonly boards = new Source(
    "The boards",
    "Only if it is not the classic 12x12 board: your own, or the boards.zip of your handouts.",
    { files: "Choose the boards" },
  );
  private readonly settings = settingsPanel();
  private readonly running = element("div");
  private readonly outcome = element("div", { class: "outcome-of-class", tabindex: "-1" });
  private readonly jobs = [
    button("Mark the assignment", () => this.start("marks"), "primary"),
    button("Show lesson progress", () => this.start("progress")),
    button("Make a handout each", () => this.start("handouts")),
  ];

  constructor(private readonly program: Program) {
    const about = "Drop the files here. They never leave this computer, and the page does not store them.";
    this.view = element(
      "div",
      { class: "class" },
      element("h1", {}, "Your class"),
      element("p", {}, about),
      element("div", { class: "sources" }, this.work.view, this.roster.view, this.boards.view),
      this.settings.view,
      element("div", { class: "buttons" }, ...this.jobs),
      this.running,
      this.outcome,
    );
    // Anywhere in the window, so that a near miss does not store the class's work under Files.
    addEventListener("drop", (event) => {
      if (!this.view.isConnected) return;
      event.preventDefault();
      this.take([...(event.dataTransfer?.files ?? [])], event.target);
    });
  }

  /** One file on a box goes into it. Otherwise a lone CSV file is the roster, and the rest is work. */
  private take(files: File[], target: EventTarget | null): void {
    const box = [this.roster, this.boards].find(
      ({ view }) => target instanceof Node && view.contains(target),
    );
    const tables = files.filter((file) => /\.[ct]sv$/i.test(file.name));
    const roster = tables.length === 1 ? tables : [];
    const work = files.filter((file) => !roster.includes(file));
    if (box === this.boards || (box && files.length === 1)) box.take(files);
    else {
      if (roster.length > 0) this.roster.take(roster);
      if (work.length > 0) this.work.take(work);
    }
  }

  private async start(job: ClassJob): Promise<void> {
    const terms = this.settings.terms();
    if (!terms) return;
    this.outcome.replaceChildren();
    this.outcome.ariaBusy = "true";
    for (const each of this.jobs) each.disabled = true;
    try {
      this.outcome.replaceChildren(...(await this.carryOut(job, terms)));
    } catch (cause) {
      this.outcome.replaceChildren(element("p", {}, String(cause)));
    }
    for (const each of this.jobs) each.disabled = false;
    this.outcome.ariaBusy = "false";
    const first = this.outcome.querySelector<HTMLElement>(":scope > *") ?? this.outcome;
    first.tabIndex = -1;
    first.focus({ preventScroll: true });
    this.outcome.scrollIntoView({ block: "start" });
  }

  /** In a worker of its own, which has none of the teacher's other files. */
  private async carryOut(job: ClassJob, terms: ClassTerms): Promise<HTMLElement[]> {
    const hasSeveral = this.boards.names.length > 1;
    const files = [
      this.work.read(),
      this.roster.read(),
      this.boards.read(hasSeveral ? `${BOARDS_FOLDER}/` : ""),
    ];
    const engine = new Engine(this.program, new Map((await Promise.all(files)).flat()));
    const results = new Results(engine, () => {});
    this.running.replaceChildren(results.running);
    const form = {
      ...terms,
      paths: this.work.names,
      roster: this.roster.names[0] ?? null,
      board: hasSeveral ? BOARDS_FOLDER : (this.boards.names[0] ?? null),
      crashed: [] as number[],
    };
    try {
      for (;;) {
        const script: { turn: number | null } = { turn: null };
        results.onMessage = (message) => message.type === "script" && Object.assign(script, message);
        const finished = await results.run<ClassOutcome>({ type: "class", job, form });
        if ("answer" in finished) return outcomeView(finished.answer);
        if (finished.halt === "stopped") throw "Stopped.";
        if (script.turn === null) throw "That was too much for the page. Take a part of the class at a time.";
        // One student's script must not cost the others their marks.
        form.crashed.push(script.turn);
      }
    } finally {
      engine.close();
    }
  }
}
