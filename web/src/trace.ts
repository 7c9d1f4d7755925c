// A trace: the code with its current line, the variables and the boards, under a slider.

import { button, element } from "./dom";
import type { NumberBoard, Trace, TraceStep } from "./protocol";

function boardView({ title, top, left, rows, marked }: NumberBoard): HTMLElement {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const heading = Array.from({ length: width }, (_, col) =>
    element("th", { scope: "col" }, String(left + col)),
  );
  const line = (cells: string, row: number): HTMLElement =>
    element(
      "tr",
      {},
      top === null ? element("td") : element("th", { scope: "row" }, String(top + row)),
      ...[...cells].map((cell, col) => {
        const isMarked = marked.some((place) => place[0] === row && place[1] === col);
        return element(
          "td",
          { class: cell === "0" ? "" : "live" },
          isMarked ? element("mark", {}, cell) : cell,
        );
      }),
    );
  return element(
    "table",
    { class: "number-board" },
    element("caption", {}, title),
    element("tr", {}, element("td"), ...heading),
    ...rows.map(line),
  );
}

function variablesView({ variables }: TraceStep): HTMLElement {
  const lines = variables.map(({ name, value, hasChanged }) =>
    element("li", {}, `${name} = `, hasChanged ? element("mark", {}, value) : value),
  );
  return element("ul", { class: "variables", "aria-label": "Variables" }, ...lines);
}

export function traceView({ listings, steps }: Trace): HTMLElement {
  const last = steps.length - 1;
  const slider = element("input", {
    type: "range",
    min: "0",
    max: String(last),
    value: "0",
    "aria-label": "Step",
  });
  const [heading, notes] = [element("p", { class: "note" }), element("p", { class: "why" })];
  const code = element("pre", { class: "code", tabindex: "0" });
  // As tall as the longest, so that what is under it stays put.
  code.style.height = `${1.4 * Math.min(14, Math.max(...listings.map(({ lines }) => lines.length))) + 1.8}em`;
  const state = element("div", { class: "state" });
  const show = (index: number): void => {
    slider.valueAsNumber = index;
    const step = steps[slider.valueAsNumber];
    if (!step) return;
    const lines = listings[step.listing]?.lines ?? [];
    const place = step.calls.length > 0 ? `, in ${step.calls.join(" > ")}` : "";
    heading.textContent = `Step ${step.number} of ${steps[last]?.number}${place}`;
    notes.textContent = step.notes.join("; ");
    const current = element("mark", { class: "current" }, `${lines[step.line] ?? ""}\n`);
    code.replaceChildren(...lines.map((line, number) => (number === step.line ? current : `${line}\n`)));
    code.scrollTop = current.offsetTop - code.clientHeight / 2;
    state.replaceChildren(variablesView(step), ...step.boards.map(boardView));
    slider.ariaValueText = [heading.textContent, lines[step.line]?.trim(), notes.textContent].join(". ");
  };
  const pastCalls = (): number => {
    const depth = Math.max(1, steps[slider.valueAsNumber]?.calls.length ?? 0);
    const next = steps.findIndex((step, index) => index > slider.valueAsNumber && step.calls.length <= depth);
    return next < 0 ? last : next;
  };
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  show(0);
  const controls = element(
    "div",
    { class: "player" },
    button("Step back", () => show(slider.valueAsNumber - 1), "small"),
    button("Step", () => show(slider.valueAsNumber + 1), "small"),
    button("Next line", () => show(pastCalls()), "small"),
    slider,
  );
  return element(
    "div",
    { class: "trace", role: "group", "aria-label": "Trace" },
    controls,
    heading,
    code,
    notes,
    state,
  );
}
