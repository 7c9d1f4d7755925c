// The editor with its Run and Stop buttons and its results. A lesson adds an answer's controls to it.

import { button, element, openDialog } from "./dom";
import { duelScreen } from "./duel";
import { Editor } from "./editor";
import type { Engine } from "./engine";
import { append } from "./outputs";
import { playgroundScreen } from "./playground/screen";
import type { Command, Diagnostic, Message, Place, Shown, Start } from "./protocol";
import { keep, recall } from "./storage";
import { HALTS } from "./wording";

/** Quicker runs show no Stop button, so that it does not flicker. */
const PATIENCE = 250;

export class Bench {
  readonly editor: Editor;
  readonly results = element("div", { class: "results", role: "log", "aria-label": "Results" });
  readonly runButton = button("Run", () => this.onRun());
  /** Seen only during a long run. */
  readonly running: HTMLElement;
  onRun = (): void => void this.send({ type: "act", action: { action: "try", text: this.editor.text } });
  /** Gets the messages that are about a lesson. */
  onMessage: (message: Message) => void = () => {};
  private readonly gauge = element("progress", { "aria-label": "Running" });
  private diagnostics: Diagnostic[] = [];
  /** The one that the run in hand has asked for. */
  private screen: "playground" | "duel" | null = null;
  private draftKey = "";
  private isBusy = false;

  constructor(readonly engine: Engine) {
    this.editor = new Editor(
      engine,
      () => this.onRun(),
      () => keep(this.draftKey, this.editor.text),
    );
    this.runButton.title = "Ctrl+Enter";
    this.running = element(
      "div",
      { class: "running", hidden: "" },
      button("Stop", () => engine.stop(), "stop"),
      this.gauge,
    );
  }

  /** What was typed under that name before, or else `start`. */
  openDraft(name: string, start: Start | null): void {
    this.draftKey = `draft.${name}`;
    const draft = recall(this.draftKey);
    this.editor.open(draft || !start ? { text: draft ?? "", selection: [0, 0] } : start);
  }

  show(shown: Shown): void {
    if (shown.kind === "diagnostic") this.diagnostics.push(shown);
    append(this.results, shown, this.engine);
  }

  /** Gives the place in the lesson, if there is one and the command ran to its end. */
  async send(command: Command, keepsResults = false): Promise<Place | null> {
    if (this.isBusy) return null;
    this.setBusy(true);
    if (!keepsResults) this.results.replaceChildren();
    this.diagnostics = [];
    this.gauge.removeAttribute("value");
    const timer = setTimeout(() => this.running.removeAttribute("hidden"), PATIENCE);
    const outcome = await this.engine.command(command, (message) => this.receive(message));
    clearTimeout(timer);
    if (this.running.contains(document.activeElement)) this.runButton.focus();
    this.running.hidden = true;
    if ("halt" in outcome) this.note(HALTS[outcome.halt]);
    else if (outcome.written.length > 0)
      this.note(`Written, under Files: ${outcome.written.slice(0, 10).join(", ")}`);
    else if (
      !this.results.hasChildNodes() &&
      !this.screen &&
      command.type === "act" &&
      command.action.action === "try"
    ) {
      this.note("That ran, and had nothing to show. To see a value, end with its name, or print it.");
    }
    if (!("halt" in outcome)) this.openScreen();
    this.screen = null;
    if (!keepsResults) this.editor.mark(this.diagnostics);
    this.setBusy(false);
    return "place" in outcome ? outcome.place : null;
  }

  private openScreen(): void {
    if (this.screen === "playground")
      openDialog("Playground", playgroundScreen(this.engine, false)).className = "wide";
    if (this.screen === "duel") openDialog("Duel", duelScreen(this.engine)).className = "wide";
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.results.setAttribute("aria-busy", String(isBusy));
  }

  private note(text: string): void {
    this.results.append(element("p", { class: "note" }, text));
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
