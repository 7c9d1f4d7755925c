// Making elements. A string is always text, never markup.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(label: string, onClick: () => void, className = ""): HTMLButtonElement {
  const made = element("button", { type: "button", class: className }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** Only for HTML from the core, which has escaped whatever a user or a lesson supplied. */
export function fromCore(className: string, html: string): HTMLElement {
  const made = element("div", { class: className });
  made.innerHTML = html;
  for (const link of made.querySelectorAll("a")) link.target = "_blank";
  for (const table of made.querySelectorAll("table")) table.tabIndex = 0;
  return made;
}

export function menu(
  label: string,
  options: (string | Node)[],
  onChange: (value: string) => void,
): [HTMLElement, HTMLSelectElement] {
  const select = element(
    "select",
    {},
    ...options.map((option) => (typeof option === "string" ? new Option(option) : option)),
  );
  select.addEventListener("change", () => onChange(select.value));
  return [element("label", { class: "field" }, label, select), select];
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function download(name: string, content: BlobPart): void {
  const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function openDialog(title: string, ...children: Child[]): HTMLDialogElement {
  document.querySelector("dialog")?.remove();
  const heading = element(
    "div",
    { class: "dialog-heading" },
    element("h2", {}, title),
    button("Close", () => dialog.close()),
  );
  const dialog = element("dialog", { "aria-label": title }, heading, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function filePicker(
  label: string,
  onChosen: (files: File[]) => void,
  attributes: Record<string, string> = {},
): HTMLElement {
  const input = element("input", { type: "file", multiple: "", hidden: "", ...attributes });
  input.addEventListener("change", () => {
    onChosen([...(input.files ?? [])]);
    input.value = "";
  });
  return element(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** Makes a canvas a control, to which a screen reader passes the arrow keys. */
export function takeKeys(canvas: HTMLCanvasElement): void {
  // With the role of an application, Orca says nothing on entering it, and keeps the keys.
  Object.assign(canvas, { role: "grid", ariaRowCount: "-1", ariaColCount: "-1", tabIndex: 0 });
  const cell = element("span", { role: "gridcell" }, "The arrow keys move from cell to cell.");
  canvas.append(element("span", { role: "row" }, cell));
}
