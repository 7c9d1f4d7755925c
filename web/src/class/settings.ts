// What was set, and what each part is worth. The browser remembers them.

import { ask } from "../core";
import { element } from "../dom";
import type { ClassTerms } from "../protocol";
import { keep, recall } from "../storage";

function remembered<Control extends HTMLInputElement | HTMLSelectElement>(
  name: string,
  control: Control,
): Control {
  const key = `class.${name}`;
  const stored = recall(key);
  const box = control instanceof HTMLInputElement && control.type === "checkbox" ? control : null;
  if (box) box.checked = stored === "true";
  else if (stored) control.value = stored;
  control.addEventListener("change", () => keep(key, box ? String(box.checked) : control.value));
  return control;
}

function number(name: string, value: number, min: number, max: number, step = "1"): HTMLInputElement {
  const limits = { value: String(value), min: String(min), max: String(max), step };
  return remembered(name, element("input", { type: "number", required: "", ...limits }));
}

function text(name: string, placeholder: string): HTMLInputElement {
  return remembered(name, element("input", { type: "text", placeholder }));
}

function group(legend: string, fields: [string, HTMLElement][]): HTMLElement {
  const labels = fields.map(([label, control]) => element("label", {}, element("span", {}, label), control));
  return element("fieldset", {}, element("legend", {}, legend), ...labels);
}

/** `terms` gives nothing if a field is wrong, and then shows which. */
export function settingsPanel(): { view: HTMLElement; terms: () => ClassTerms | null } {
  const { edges, rubric, classNumbers } = ask("choices", {});
  const generations = number("generations", classNumbers.generations, 0, 1000);
  const options = [new Option("infertile, or the board's own", ""), ...edges.map((name) => new Option(name))];
  const edge = remembered("edge", element("select", {}, ...options));
  const rule = text("rule", "B3/S23");
  const finalOnly = remembered("finalOnly", element("input", { type: "checkbox" }));
  const hidden = number("hidden", 0, 0, classNumbers.mostHidden);
  const column = text("column", "the one about Life");
  const [rows, cols] = [number("rows", ...classNumbers.side), number("cols", ...classNumbers.side)];
  const seed = number("seed", classNumbers.seed, 0, 1e9);
  const parts = rubric.map(([name, about, worth]) => ({
    name,
    about,
    input: number(name, worth, 0, 1e6, "any"),
  }));
  const form = element(
    "form",
    {},
    group("The assignment", [
      ["Generations", generations],
      ["Edge", edge],
      ["Rule", rule],
      ["Only the last generation need be shown", finalOnly],
      ["Hidden boards to try Rhai programs on", hidden],
      ["Its column in the gradebook", column],
    ]),
    group(
      "Points",
      parts.map(({ about, input }) => [about, input]),
    ),
    group("Handouts", [
      ["Rows", rows],
      ["Columns", cols],
      ["Seed: another gives other boards", seed],
    ]),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  const view = element("details", {}, element("summary", {}, "Change the assignment or the points"), form);
  const terms = (): ClassTerms | null => {
    view.open ||= !form.checkValidity();
    if (!form.reportValidity()) return null;
    return {
      generations: generations.valueAsNumber,
      edge: edge.value,
      rule: rule.value,
      isFinalOnly: finalOnly.checked,
      hidden: hidden.valueAsNumber,
      rubric: parts.map(({ name, input }) => `${name} = ${input.valueAsNumber}`).join("\n"),
      column: column.value,
      rows: rows.valueAsNumber,
      cols: cols.valueAsNumber,
      seed: seed.valueAsNumber,
    };
  };
  return { view, terms };
}
