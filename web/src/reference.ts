// The help on every function, topic and pattern, with a search.

import { ask } from "./core";
import { element, openDialog } from "./dom";
import { helpView } from "./outputs";

const MOST_SHOWN = 12;

export function openReference(): void {
  const subjects = ask("reference", {});
  const search = element("input", { type: "text", id: "search", autocomplete: "off", spellcheck: "false" });
  const [count, found] = [element("p", { class: "note", role: "status" }), element("div")];
  const show = (): void => {
    const wanted = search.value.trim().toLowerCase();
    const rank = ([subject, text]: [string, string]): number => {
      const name = subject.toLowerCase();
      return [
        name === wanted,
        name.startsWith(wanted),
        name.includes(wanted),
        text.toLowerCase().includes(wanted),
      ].indexOf(true);
    };
    const matching = subjects
      .filter((entry) => (wanted ? rank(entry) >= 0 : entry[0] === "language"))
      .sort((a, b) => rank(a) - rank(b));
    count.textContent = wanted
      ? `${matching.length} found${matching.length > MOST_SHOWN ? `, of which the first ${MOST_SHOWN} follow` : ""}`
      : "";
    found.replaceChildren(
      ...matching
        .slice(0, MOST_SHOWN)
        .flatMap(([subject, text]) => [element("h3", {}, subject), helpView(text)]),
    );
  };
  search.addEventListener("input", show);
  show();
  const field = element(
    "div",
    { class: "prediction" },
    element("label", { for: "search" }, "A function, a pattern or any word"),
    search,
  );
  openDialog("Reference", field, count, found).className = "tall";
  search.focus();
}
