// Shows a class's marks or progress, and offers the files.

import { button, download, element, fromBase64, openDialog } from "../dom";
import { diagnosticView } from "../outputs";
import type { ClassOutcome, Marks } from "../protocol";

/** With no permission to run a script, or to reach the page round it. */
function framed(title: string, page: string): HTMLElement {
  return element("iframe", { sandbox: "", title, srcdoc: page });
}

function marksView({ outOf, rows, strays, doubts }: Marks): HTMLElement[] {
  const headings = ["Student", `Mark of ${outOf}`, "Verdict", "Notes", "Feedback"];
  const row = ({ name, mark, verdict, diagnosis, notes, page }: Marks["rows"][number]): HTMLElement => {
    const open = button(
      "View",
      () => openDialog(name, framed("Feedback", page)).classList.add("wide"),
      "small",
    );
    open.ariaLabel = `View the feedback for ${name}`;
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      element("td", { class: "numeric" }, mark || "by eye"),
      element("td", {}, element("span", { class: `outcome ${verdict}` }, verdict), ` ${diagnosis}`),
      element("td", {}, ...notes.map((note) => element("div", { class: "note" }, note))),
      element("td", {}, open),
    );
  };
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const table = element("table", { class: "marks", tabindex: "0" }, head, ...rows.map(row));
  const marks = [...doubts.map((doubt) => element("p", {}, doubt)), table];
  if (strays.length === 0) return marks;
  return [
    ...marks,
    element("h3", {}, "Matched to nobody"),
    element("p", { class: "note" }, "Put a student's name in a file's name, and mark again."),
    element("ul", {}, ...strays.map((stray) => element("li", {}, stray))),
  ];
}

export function outcomeView({
  summary,
  marks,
  page,
  downloads = [],
  faults = [],
}: ClassOutcome): HTMLElement[] {
  const offers = downloads.map(({ name, about, base64 }) =>
    element(
      "li",
      {},
      button(name, () => download(name, fromBase64(base64))),
      element("span", { class: "note" }, about),
    ),
  );
  return [
    ...faults.map(diagnosticView),
    ...(summary ? [element("h2", {}, summary), element("ul", { class: "downloads" }, ...offers)] : []),
    ...(marks ? marksView(marks) : []),
    ...(page ? [framed(summary ?? "", page)] : []),
  ];
}
