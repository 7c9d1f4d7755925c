// Jupyter's keys, for when a cell has the focus and its editor has not.

import type { Deed } from "./cell";

export type Stroke = Deed | "edit" | "previous" | "next" | "undo" | "stop" | "restart";

const STROKES: Record<string, Stroke> = {
  Enter: "edit",
  "Shift-Enter": "runAndGoOn",
  "Mod-Enter": "run",
  "Alt-Enter": "runAndAdd",
  ArrowUp: "previous",
  k: "previous",
  ArrowDown: "next",
  j: "next",
  "Mod-Shift-ArrowUp": "moveUp",
  "Mod-Shift-ArrowDown": "moveDown",
  a: "addAbove",
  b: "addBelow",
  m: "makeProse",
  y: "makeCode",
  z: "undo",
  "d d": "delete",
  "i i": "stop",
  "0 0": "restart",
};

export const KEYS: [keys: string, meaning: string][] = [
  ["Shift-Enter", "Run the cell, and go to the next"],
  ["Ctrl-Enter", "Run the cell"],
  ["Alt-Enter", "Run the cell, and add one below"],
  ["Escape, Enter", "Leave the editor for the keys below, or go back in"],
  ["Up, Down, k, j", "Go from cell to cell"],
  ["Ctrl-Shift-Up, Ctrl-Shift-Down", "Move the cell"],
  ["a, b", "Add a cell above or below"],
  ["m, y", "Make it text, or code"],
  ["d d, z", "Delete the cell, or bring it back"],
  ["i i", "Stop"],
  ["0 0", "Run everything afresh"],
];

const DOUBLE_PRESS = 1000;
let before = { name: "", time: 0 };

export function strokeOf(event: KeyboardEvent): Stroke | undefined {
  const held = [(event.ctrlKey || event.metaKey) && "Mod", event.altKey && "Alt", event.shiftKey && "Shift"];
  const name = [...held, event.key].filter(Boolean).join("-");
  const isQuick = event.timeStamp - before.time < DOUBLE_PRESS && !event.repeat;
  const stroke = (isQuick ? STROKES[`${before.name} ${name}`] : undefined) ?? STROKES[name];
  before = { name: stroke ? "" : name, time: event.timeStamp };
  return stroke;
}
