// The panel beside the canvas: patterns, the rule and the surface, the look, and saving.

import { ask } from "../core";
import { button, download, element, filePicker, menu } from "../dom";
import { keepFiles } from "../file-store";
import { LARGEST_FILE } from "../files";
import type { Area, StoredFile } from "../protocol";
import type { Link } from "./link";

/** Out of the way of the user's own files. */
export const FOLDER = "/.life";

/** Hands the user a part of the grid, or all of it, as RLE or as a text made from that. */
export type Share = (area: Area | null, what: string, dress?: (rle: string) => string) => void;

function entry(
  label: string,
  action: string,
  start: string,
  onSubmit: (text: string) => void,
): [HTMLElement, HTMLInputElement] {
  const input = element("input", { type: "text", value: start, spellcheck: "false", required: "" });
  const form = element(
    "form",
    { class: "entry" },
    element("label", { class: "field" }, label, input),
    element("button", { class: "small" }, action),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit(input.value);
  });
  return [form, input];
}

function tick(label: string, isOn: boolean, onChange: (isOn: boolean) => void): HTMLElement {
  const box = element("input", { type: "checkbox" });
  box.checked = isOn;
  box.addEventListener("change", () => onChange(box.checked));
  return element("label", {}, box, ` ${label}`);
}

function group(title: string, ...controls: HTMLElement[]): HTMLElement {
  return element("fieldset", {}, element("legend", {}, title), ...controls);
}

export async function openFile(link: Link, file: File | undefined): Promise<void> {
  if (!file) return;
  // It goes under Files, so that scripts can load it, and a rule is still there at the next visit.
  const opened: StoredFile = [`/${file.name}`, new Uint8Array(await file.arrayBuffer())];
  link.engine.files.set(...opened);
  const keeping = keepFiles(file.size > LARGEST_FILE ? [] : [opened]);
  await Promise.all([link.send({ order: "open", source: file.name, isText: false }), keeping]);
}

function patterns(link: Link, library: [kind: string, name: string][]): HTMLElement {
  const kinds = [...new Set(library.map(([kind]) => kind))];
  const options = kinds.map((label) =>
    element(
      "optgroup",
      { label },
      ...library.filter(([kind]) => kind === label).map(([, name]) => new Option(name)),
    ),
  );
  const [field, select] = menu("Library", options, () => {});
  select.selectedIndex = Math.max(
    0,
    [...select.options].findIndex(({ value }) => value.toLowerCase() === "glider"),
  );
  const use = (label: string, order: "open" | "hold"): HTMLElement =>
    button(
      label,
      () => {
        link.send({ order, source: select.value, isText: false });
        link.stage.canvas.focus();
      },
      "small",
    );
  const random = button("Random", () => link.send({ order: "randomise" }), "small");
  const clear = button("Clear", () => link.send({ order: "clear" }), "small");
  return group(
    "Patterns",
    field,
    use("Open", "open"),
    use("Add", "hold"),
    random,
    clear,
    filePicker("Open a file", ([file]) => openFile(link, file)),
  );
}

function saving(link: Link, share: Share): HTMLElement {
  const save = (ending: string): HTMLElement =>
    button(
      ending.toUpperCase(),
      async () => {
        const path = `${FOLDER}/pattern.${ending}`;
        const world = await link.send({ order: "save", path });
        const bytes = link.engine.files.get(path);
        if (bytes && world && !world.hasFailed) download(`pattern.${ending}`, bytes);
      },
      "small",
    );
  const address = (rle: string): string =>
    `${location.href.split("#")[0]}#playground/${encodeURIComponent(rle)}`;
  const copyLink = (): void => share(null, "A link to this pattern", address);
  return group("Save", ...["rle", "png", "gif"].map(save), button("Copy a link", copyLink, "small"));
}

export function settingsPanel(link: Link, say: (text: string) => void, share: Share): HTMLElement {
  const choices = ask("choices", {});
  const [ruleForm, rule] = entry("Rule", "Set", "", (text) => link.send({ order: "rule", text }));
  rule.setAttribute("list", "rules");
  ruleForm.append(element("datalist", { id: "rules" }, ...choices.rules.map((name) => new Option(name))));
  const edges = choices.surfaces.map((name) => new Option(`board, edge ${name}`, name));
  const [surfaceField, surface] = menu("Surface", [new Option("endless plane", "plane"), ...edges], (name) =>
    link.send({ order: "surface", name }),
  );
  const [penField, pen] = menu("Draw", [], (state) => link.send({ order: "pen", state: Number(state) }));
  const [size, sides] = entry("Board, rows x columns", "Resize", "64 x 96", (text) => {
    const [, rows, cols] = /^\D*(\d{1,9})\D+(\d{1,9})\D*$/.exec(text) ?? [];
    if (rows && cols) link.send({ order: "resize", rows: Number(rows), cols: Number(cols) });
    else say("Write the rows and then the columns, such as 64 x 96.");
  });
  const [leap] = entry("Generations", "Leap", "1000", async (text) => {
    const generations = Number(text.replaceAll(",", ""));
    if (!Number.isSafeInteger(generations) || generations < 0)
      return say("Write a whole number, such as 1000 or 1e12.");
    await link.send({ order: "step", generations });
    link.fit();
  });
  const setCancer = (): void => void link.send({ order: "cancer", growth: growth.value, odds: odds.value });
  const [growthField, growth] = menu("Cancer", ["off", ...choices.growths], setCancer);
  const [oddsField, odds] = menu("Mutations", choices.odds, setCancer);
  odds.selectedIndex = 1;
  const [theme, themes] = menu("Theme", choices.themes, (name) => link.send({ order: "theme", name }));
  link.send({ order: "theme", name: themes.value });
  const lines = tick("Grid lines", true, (isOn) => {
    link.stage.hasLines = isOn;
    link.moved();
  });
  const follow = tick("Follow", false, (isOn) => {
    link.follows = isOn;
    link.moved();
  });
  link.listeners.push((world, { order }) => {
    if (order === "tick" && pen.dataset.rule === world.rule) return;
    pen.dataset.rule = world.rule;
    pen.replaceChildren(
      ...(world.states ?? []).map(([name], state) => new Option(name, String(state))).slice(1),
    );
    [pen.value, penField.hidden] = [String(world.pen), !world.states];
    // A file can have a shift that the menu lacks.
    if (![...surface.options].some(({ value }) => value === world.surface))
      surface.add(new Option(`board, edge ${world.surface}`, world.surface));
    [rule.value, surface.value, growth.value] = [
      order === "rule" && world.hasFailed ? rule.value : world.rule,
      world.surface,
      world.cancer,
    ];
    if (world.surface !== "plane") sides.value = `${world.frame[2]} x ${world.frame[3]}`;
    oddsField.hidden = world.cancer === "off";
  });
  const world = group("World", leap, ruleForm, penField, surfaceField, size, growthField, oddsField);
  return element(
    "div",
    { class: "settings" },
    patterns(link, choices.patterns),
    world,
    group("Look", theme, lines, follow),
    saving(link, share),
  );
}
