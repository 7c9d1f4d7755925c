// A lesson: what there is to read on one side, and the bench on the other.

import { type Controls, controlsFor } from "./answer";
import { Bench } from "./bench";
import { button, element } from "./dom";
import type { Engine } from "./engine";
import { append } from "./outputs";
import type { Action, Advice, Command, Message, Place, Shown, Start } from "./protocol";
import { wordsFor } from "./wording";

export class LessonScreen {
  readonly view: HTMLElement;
  private readonly bench: Bench;
  private readonly title = element("h1");
  private readonly trail = element("div", { class: "trail", role: "img" });
  private readonly reading = element("section", { class: "reading", "aria-label": "Lesson" });
  private readonly adviceLine = element("p", { class: "advice", "aria-live": "polite" });
  private readonly above = element("div");
  private readonly editorBox: HTMLElement;
  private readonly buttons = element("div", { class: "buttons" });
  private readonly back = button("Back", () => this.act({ action: "back" }));
  private readonly restart = button("Start again", () => this.act({ action: "restart" }), "quiet");
  private readonly next = button("Continue", () => this.goOn(), "primary");
  private controls: Controls | null = null;
  private advice: Advice | null = null;
  private offer: Start | null = null;
  private isNewStep = false;
  /** Held back until it is known which step they belong to. */
  private unread: Shown[] = [];

  constructor(
    private readonly engine: Engine,
    address: string,
  ) {
    this.bench = new Bench(engine);
    this.bench.results.onMessage = (message) => this.receive(message);
    this.bench.onRun = () => this.run();
    this.editorBox = element("div", { class: "editor" }, this.bench.editor.view.dom);
    const heading = element("div", { class: "lesson-heading" }, this.title, this.trail);
    const steps = element("div", { class: "steps" }, this.back, this.restart, this.next);
    const work = [
      this.adviceLine,
      this.above,
      this.editorBox,
      this.buttons,
      this.bench.results.running,
      this.bench.results.view,
    ];
    const bench = element("section", { class: "bench", "aria-label": "Your work" }, ...work);
    this.view = element("div", { class: "lesson" }, heading, this.reading, bench, steps);
    this.send({ type: "open", lesson: address });
  }

  private act(action: Action): void {
    this.send({ type: "act", action }, action.action === "hint" || action.action === "solution");
  }

  private run(): void {
    const drawing = this.controls?.drawing?.();
    if (drawing) this.send({ type: "preview", drawing });
    else this.act({ action: "try", text: this.bench.editor.text });
  }

  private goOn(): void {
    if (this.advice?.kind === "handInReport") location.hash = "#lessons";
    else this.act({ action: "next" });
  }

  private receive(message: Message): void {
    // What comes before a step only says that the lesson is being resumed, which the trail shows.
    if (message.type === "newStep") [this.isNewStep, this.unread] = [true, []];
    else if (message.type === "reading") this.unread.push(message.shown);
    else if (message.type === "advice") [this.advice, this.offer] = [message.advice, message.offer];
    else if (message.type === "verdict") {
      const [className, words] = message.isPassed ? ["verdict passed", "Passed!"] : ["verdict", "Not yet."];
      this.bench.results.view.append(element("p", { class: className }, words));
      for (const shown of message.feedback) this.bench.results.show(shown);
      if (message.isPassed) this.controls?.onPassed?.();
    }
  }

  private async send(command: Command, keepsResults = false): Promise<void> {
    const place = await this.bench.send(command, keepsResults);
    if (!this.view.isConnected) return;
    if (!place) return command.type === "open" ? this.offerToOpen(command) : undefined;
    const isNewStep = this.isNewStep;
    this.isNewStep = false;
    if (isNewStep) this.begin(place);
    const task = place.steps[place.position];
    const firstNew = this.reading.childElementCount;
    // The editor holds the answer to any other kind of task.
    for (const shown of this.unread.splice(0)) this.read(shown, !task || task.kind === "predict");
    if (keepsResults)
      this.reading.append(element("div", { class: "help" }, ...[...this.reading.children].slice(firstNew)));
    this.showPlace(place);
    if (isNewStep) {
      // A screen reader reads out a paragraph that gets the focus, but not a box of them.
      const opening = this.reading.querySelector<HTMLElement>(".prose > *") ?? this.reading;
      opening.tabIndex = -1;
      opening.focus({ preventScroll: true });
      for (const scrolled of [this.reading, document.documentElement]) scrolled.scrollTop = 0;
    } else if (keepsResults || matchMedia("(min-width: 900px)").matches) {
      this.reading.children[firstNew]?.scrollIntoView({ block: "nearest" });
    }
    if (isNewStep || keepsResults) return;
    // What an answer prints must not push its verdict out of sight.
    const { view } = this.bench.results;
    (view.querySelector(".verdict") ?? view.firstElementChild)?.scrollIntoView({ block: "nearest" });
  }

  private offerToOpen(command: Command): void {
    this.back.disabled = this.restart.disabled = this.next.disabled = true;
    this.editorBox.hidden = true;
    const again = button("Try again", () => this.send(command), "primary");
    this.reading.replaceChildren(element("p", {}, "This lesson is not open."), again);
  }

  private read(shown: Shown, canBeEdited: boolean): void {
    append(this.reading, shown, this.engine);
    if (shown.kind === "code" && canBeEdited) {
      this.reading.lastElementChild?.append(
        button("Edit", () => this.bench.editor.replace(shown.code), "small"),
      );
    }
  }

  private begin(place: Place): void {
    const task = place.steps[place.position];
    const name = task && `${place.address}.${task.name}`;
    this.reading.replaceChildren();
    this.reading.classList.toggle("finished", place.position === place.steps.length);
    this.editorBox.hidden = false;
    this.bench.openDraft(name && task.kind !== "predict" ? name : `${place.address}.scratch`, this.offer);
    const startsWithCode =
      this.offer !== null || (this.advice?.kind === "answer" && this.advice.about === "grid");
    this.controls =
      task && name ? controlsFor(task, name, this.bench, startsWithCode, (action) => this.act(action)) : null;
    const help = (["hint", "solution", "skip"] as const).map((action) =>
      button(action.charAt(0).toUpperCase() + action.slice(1), () => this.act({ action }), "quiet"),
    );
    this.above.replaceChildren(...(this.controls?.above ?? []));
    this.buttons.replaceChildren(
      this.bench.runButton,
      ...(this.controls?.buttons ?? []),
      ...(task?.kind === "build" ? [] : [this.bench.traceButton]),
      element("span", { class: "gap" }),
      ...(task ? help : []),
    );
    history.replaceState(null, "", `#lesson/${encodeURIComponent(place.address)}`);
  }

  private showPlace({ number, title, position, steps }: Place): void {
    this.title.textContent = number ? `${number}. ${title}` : title;
    document.title = `${title} - life`;
    const tasks = steps.filter((task) => task !== null);
    const passed = tasks.filter((task) => task.isPassed).length;
    this.trail.setAttribute(
      "aria-label",
      `Page ${position + 1} of ${steps.length + 1}. ${passed} of ${tasks.length} tasks passed.`,
    );
    this.trail.replaceChildren(
      ...steps.map((task, index) => {
        const names = [
          task && "task",
          task?.isPassed && "passed",
          index < position && "behind",
          index === position && "here",
        ];
        return element("span", { class: names.filter(Boolean).join(" ") });
      }),
    );
    const { advice } = this;
    this.adviceLine.textContent = advice ? wordsFor(advice) : "";
    this.back.disabled = this.restart.disabled = position === 0;
    this.next.disabled = steps[position]?.isPassed === false;
    this.next.textContent = advice?.kind === "nextLesson" ? `Next: ${advice.about.title}` : "Continue";
  }
}
