// The controls for answering one task: a line for a prediction, a grid to draw on, or the editor.

import type { Bench } from "./bench";
import { button, element } from "./dom";
import { Drawing } from "./drawing";
import type { Action, Task } from "./protocol";
import { keep, recall } from "./storage";

export interface Controls {
  /** They go above the editor. */
  above: HTMLElement[];
  /** Beside Run. */
  buttons: HTMLElement[];
  /** What Run sends in place of the editor's code, if anything. */
  drawing?: () => string | null;
  onPassed?: () => void;
}

function prediction(key: string, handIn: (text: string) => void): Controls {
  const input = element("input", {
    type: "text",
    id: "prediction",
    autocomplete: "off",
    spellcheck: "false",
    required: "",
  });
  input.value = recall(key) ?? "";
  input.addEventListener("input", () => keep(key, input.value));
  const label = element("label", { for: "prediction" }, "Your prediction");
  const form = element(
    "form",
    { class: "prediction" },
    label,
    input,
    element("button", { class: "primary" }, "Check"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handIn(input.value);
  });
  return { above: [form], buttons: [] };
}

function pattern(
  key: string,
  bench: Bench,
  startsWithCode: boolean,
  handIn: (text: string) => void,
): Controls {
  const drawing: Drawing = new Drawing(() => keep(key, drawing.text));
  drawing.text = recall(key) ?? "";
  const choose = (isCode: boolean): void => {
    drawing.view.hidden = isCode;
    bench.editor.view.dom.parentElement?.toggleAttribute("hidden", !isCode);
    draw.setAttribute("aria-pressed", String(!isCode));
    code.setAttribute("aria-pressed", String(isCode));
  };
  const tab = (label: string): HTMLElement =>
    button(label, () => {
      keep(`${key}.by`, label);
      choose(label === "Code");
    });
  const [draw, code] = [tab("Draw"), tab("Code")];
  choose((recall(`${key}.by`) ?? (startsWithCode ? "Code" : "Draw")) === "Code");
  const drawn = (): string | null => (drawing.view.hidden ? null : drawing.text);
  return {
    above: [
      element("div", { class: "tabs", role: "group", "aria-label": "How to answer" }, draw, code),
      drawing.view,
    ],
    buttons: [button("Check", () => handIn(drawn() ?? bench.editor.text), "primary")],
    drawing: drawn,
    // What a lesson says next is usually code to try on the answer.
    onPassed: () => {
      if (!bench.editor.text.trim()) bench.editor.replace("animate(answer, 40)");
      choose(true);
    },
  };
}

export function controlsFor(
  task: Task,
  name: string,
  bench: Bench,
  startsWithCode: boolean,
  act: (action: Action) => void,
): Controls {
  const handIn = (text: string): void => act({ action: "handIn", text });
  if (task.kind === "predict") return prediction(`prediction.${name}`, handIn);
  if (task.kind === "build") return pattern(`drawing.${name}`, bench, startsWithCode, handIn);
  return { above: [], buttons: [button("Check", () => handIn(bench.editor.text), "primary")] };
}
