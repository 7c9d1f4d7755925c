// The editor with its Run button and its results. A lesson adds an answer's controls to it.

import { button } from "./dom";
import { Editor } from "./editor";
import type { Engine } from "./engine";
import type { Command, Place, Start } from "./protocol";
import { Results } from "./results";
import { keep, recall } from "./storage";

export class Bench {
  readonly editor: Editor;
  readonly results: Results;
  readonly runButton = button("Run", () => this.onRun());
  readonly traceButton = button("Trace", () => this.trace());
  onRun = (): void => void this.send({ type: "act", action: { action: "try", text: this.editor.text } });
  private draftKey = "";
  private opening: Promise<Place | null> = Promise.resolve(null);

  constructor(engine: Engine) {
    this.editor = new Editor(engine, {
      keys: { "Mod-Enter": () => this.onRun() },
      onChange: () => keep(this.draftKey, this.editor.text),
    });
    this.results = new Results(engine, () => this.runButton.focus());
    this.runButton.title = "Ctrl+Enter";
    this.traceButton.title = "Watch the code run, a line at a time";
  }

  private async trace(): Promise<void> {
    await this.send({ type: "act", action: { action: "trace", text: this.editor.text } });
    const slider = this.results.view.querySelector<HTMLElement>(".trace input");
    slider?.focus({ preventScroll: true });
    slider?.closest(".trace")?.scrollIntoView({ block: "nearest" });
  }

  /** What was typed under that name before, or else `start`. */
  openDraft(name: string, start: Start | null): void {
    this.draftKey = `draft.${name}`;
    const draft = recall(this.draftKey);
    this.editor.open(draft || !start ? { text: draft ?? "", selection: [0, 0] } : start);
  }

  /** Gives the place in the lesson, if there is one and the command ran to its end. */
  async send(command: Command, keepsResults = false): Promise<Place | null> {
    if (command.type === "open") {
      this.opening = this.runUnlessBusy(command, keepsResults);
      return this.opening;
    }
    // The buttons are on the screen before the session is open, and a press then must not be lost.
    await this.opening;
    return this.results.view.isConnected ? this.runUnlessBusy(command, keepsResults) : null;
  }

  private async runUnlessBusy(command: Command, keepsResults: boolean): Promise<Place | null> {
    const { results } = this;
    if (results.view.getAttribute("aria-busy") === "true") return null;
    results.view.setAttribute("aria-busy", "true");
    if (!keepsResults) results.view.replaceChildren();
    const outcome = await results.run<Place | null>(command);
    if (
      !results.view.hasChildNodes() &&
      !results.screen &&
      command.type === "act" &&
      command.action.action === "try"
    )
      results.note(
        "That ran, and had nothing to show. To see a value, end with its name, or print it. To try a function, call it.",
      );
    if (!keepsResults) this.editor.mark(results.diagnostics);
    results.view.setAttribute("aria-busy", "false");
    return "answer" in outcome ? outcome.answer : null;
  }
}
