// What one run has shown, and the Stop button of a run that takes long.

import { button, element, openDialog } from "./dom";
import { duelScreen } from "./duel";
import type { Engine, Finished } from "./engine";
import { append } from "./outputs";
import { playgroundScreen } from "./playground/screen";
import type { Command, Diagnostic, Message, Shown } from "./protocol";
import { HALTS } from "./wording";

/** Quicker runs show no Stop button, so that it does not flicker. */
const PATIENCE = 250;

export class Results {
  readonly view = element("div", { class: "results", role: "log", "aria-label": "Results" });
  /** Seen only during a long run. */
  readonly running: HTMLElement;
  diagnostics: Diagnostic[] = [];
  /** In a notebook, the names of the cells above. */
  earlierSources: string[] = [];
  /** The one that the last run asked for. */
  screen: "playground" | "duel" | null = null;
  /** Gets the messages that are about a lesson. */
  onMessage: (message: Message) => void = () => {};
  private readonly gauge = element("progress", { "aria-label": "Running" });

  /** `onGone` is called if Stop has the focus as it goes. */
  constructor(
    private readonly engine: Engine,
    private readonly onGone: () => void,
  ) {
    const stop = button("Stop", () => engine.stop(), "stop");
    this.running = element("div", { class: "running", hidden: "" }, stop, this.gauge);
  }

  show(shown: Shown): void {
    if (shown.kind === "diagnostic") this.diagnostics.push(shown);
    const isElsewhere =
      shown.kind === "diagnostic" && this.earlierSources.includes(shown.place?.source ?? "");
    const place = isElsewhere && shown.place && { ...shown.place, source: "an earlier cell" };
    append(this.view, place ? { ...shown, place } : shown, this.engine);
  }

  note(text: string): void {
    this.view.append(element("p", { class: "note" }, text));
  }

  /** Adds to what is there. */
  async run<Answer>(command: Command): Promise<Finished<Answer>> {
    [this.diagnostics, this.screen] = [[], null];
    this.gauge.removeAttribute("value");
    const timer = setTimeout(() => this.running.removeAttribute("hidden"), PATIENCE);
    const outcome = await this.engine.command<Answer>(command, (message) => this.receive(message));
    clearTimeout(timer);
    if (this.running.contains(document.activeElement)) this.onGone();
    this.running.hidden = true;
    if ("halt" in outcome) this.note(HALTS[outcome.halt]);
    else {
      if (outcome.written.length > 0)
        this.note(`Written, under Files: ${outcome.written.slice(0, 10).join(", ")}`);
      this.openScreen();
    }
    return outcome;
  }

  private openScreen(): void {
    if (this.screen === "playground")
      openDialog("Playground", playgroundScreen(this.engine, false)).className = "wide";
    if (this.screen === "duel") openDialog("Duel", duelScreen(this.engine)).className = "wide";
  }

  private receive(message: Message): void {
    if (message.type === "result") this.show(message.shown);
    else if (message.type === "note") this.note(message.text);
    else if (message.type === "gauge") this.gauge.value = message.share;
    else if (message.type === "panic") console.error(message.cause);
    else if (message.type === "playground" || message.type === "duel") this.screen = message.type;
    else this.onMessage(message);
  }
}
