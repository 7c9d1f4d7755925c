// Each kind of output as an element.

import { prose } from "life-core";
import { element, fromCore } from "./dom";
import type { Engine } from "./engine";
import { comparisonView, filmView } from "./film";
import type { Diagnostic, Excerpt, Shown } from "./protocol";
import { traceView } from "./trace";

/** With whatever is between backticks as code. */
function withCode(text: string): (Node | string)[] {
  const parts = text.split("`");
  return parts.length % 2 === 0
    ? [text]
    : parts.map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

function excerptView({ source, line, parts: [before, inside, after] }: Excerpt): HTMLElement {
  const where = /^(input|cell) \d+$/.test(source) ? `line ${line}` : `${source}, line ${line}`;
  const label = element("span", { class: "comment" }, `${where}  `);
  return element("pre", {}, label, before.trimStart(), element("mark", {}, inside), after);
}

export function diagnosticView({ isError, message, advice, place, calls }: Diagnostic): HTMLElement {
  const label = element("strong", {}, isError ? "Error: " : "Warning: ");
  const view = element(
    "div",
    { class: isError ? "diagnostic error" : "diagnostic" },
    element("p", {}, label, ...withCode(message)),
  );
  if (place) view.append(excerptView(place));
  for (const [label, call] of calls)
    view.append(element("p", {}, ...withCode(`${label}:`)), excerptView(call));
  view.append(
    ...advice.map((line) =>
      line.startsWith(" ") ? element("pre", {}, line.slice(2)) : element("p", {}, ...withCode(line)),
    ),
  );
  return view;
}

function censusView(rows: (string | undefined)[][]): HTMLElement {
  const row = (tag: "th" | "td", cells: unknown[]): HTMLElement =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, String(cell))));
  return element(
    "table",
    { tabindex: "0" },
    row("th", ["Count", "Object", "apgcode", ...(rows.some((cells) => cells.length > 3) ? ["Seed"] : [])]),
    ...rows.map((cells) => row("td", cells)),
  );
}

export function helpView(markdown: string): HTMLElement {
  return fromCore("prose", prose(markdown));
}

/** Lines printed one after another share one block. */
export function append(pane: HTMLElement, shown: Shown, engine: Engine): void {
  switch (shown.kind) {
    case "text":
      if (pane.lastElementChild?.matches("pre.printed")) pane.lastElementChild.append(`\n${shown.text}`);
      else pane.append(element("pre", { class: "printed", tabindex: "0" }, shown.text));
      break;
    case "prose":
    case "plot":
      pane.append(fromCore(shown.kind, shown.html));
      break;
    case "code":
      pane.append(
        fromCore("demonstration", `<pre class="code" tabindex="0"><code>${shown.html}</code></pre>`),
      );
      break;
    case "film":
      pane.append(filmView(shown.film, engine));
      break;
    case "census":
      pane.append(censusView(shown.rows), ...shown.remarks.map((remark) => element("p", {}, remark)));
      break;
    case "trace":
      pane.append(traceView(shown.trace));
      break;
    case "comparison":
      pane.append(comparisonView(shown));
      break;
    case "diagnostic":
      pane.append(diagnosticView(shown));
  }
}
