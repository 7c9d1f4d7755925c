// What the pointer, the wheel, the keys and the clipboard do on the canvas.

import type { Area, Order, Position } from "../protocol";
import type { Link } from "./link";

export type Tool = "Draw" | "Move" | "Select";

const MOVES: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const ORDERS: Record<string, Order> = {
  " ": { order: "toggle" },
  n: { order: "step", generations: 1 },
  b: { order: "back" },
  r: { order: "turn", isFlip: false },
  f: { order: "turn", isFlip: true },
  Escape: { order: "drop" },
};

function between([row, col]: Position, [otherRow, otherCol]: Position): Area {
  return [
    Math.min(row, otherRow),
    Math.min(col, otherCol),
    Math.abs(row - otherRow) + 1,
    Math.abs(col - otherCol) + 1,
  ];
}

export function followPointer(link: Link, tool: () => Tool): void {
  const { stage } = link;
  const { canvas, camera } = stage;
  const fingers = new Map<number, [x: number, y: number]>();
  let [start, last]: [Position, Position] = [
    [0, 0],
    [0, 0],
  ];
  let doing: Tool | null = null;
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
    stage.cursor = start = last = camera.positionAt(event.offsetX, event.offsetY);
    // The first finger of a pinch has already drawn.
    if (fingers.size === 2 && doing === "Draw") link.send({ order: "undo", isRedo: false });
    // A cell that is smaller than a pixel cannot be aimed at.
    const isPanning = event.button !== 0 || fingers.size > 1;
    doing = isPanning || (tool() === "Draw" && camera.zoom < 1) ? "Move" : tool();
    if (stage.world?.held && !isPanning) {
      doing = null;
      link.send({ order: "stamp", at: start });
    } else if (doing === "Draw") link.send({ order: "stroke", from: start, to: start, isNew: true });
    if (doing !== "Move") stage.selection = null;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [x, y] = fingers.get(event.pointerId) ?? [0, 0];
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    const cell = camera.positionAt(event.offsetX, event.offsetY);
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
    stage.cursor = cell;
    if (doing === "Move" && fingers.has(event.pointerId)) {
      const apart = (fromX: number, fromY: number): number =>
        other ? Math.hypot(fromX - other[0], fromY - other[1]) || 1 : 1;
      camera.pan((event.offsetX - x) / fingers.size, (event.offsetY - y) / fingers.size);
      camera.zoomBy(apart(event.offsetX, event.offsetY) / apart(x, y), event.offsetX, event.offsetY);
    } else if (doing === "Select") stage.selection = between(start, cell);
    else if (doing === "Draw" && String(cell) !== String(last))
      link.send({ order: "stroke", from: last, to: cell, isNew: false });
    last = cell;
    link.moved();
  });
  for (const name of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(name, (event) => {
      fingers.delete(event.pointerId);
      if (fingers.size === 0) doing = null;
    });
  }
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    camera.zoomBy(2 ** (-event.deltaY / (event.deltaMode === 0 ? 300 : 10)), event.offsetX, event.offsetY);
    link.moved();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

export function followKeys(link: Link, copy: () => void): void {
  const { stage } = link;
  const { canvas, camera } = stage;
  let anchor: Position | null = null;
  const moveCursor = (from: Position, [down, right]: Position, isSelecting: boolean): void => {
    const { scale } = camera.sight;
    anchor = isSelecting ? (anchor ?? from) : null;
    stage.cursor = [from[0] + down * scale, from[1] + right * scale];
    stage.selection = anchor && between(anchor, stage.cursor);
    const [x, y, side] = camera.boxOf([...stage.cursor, 1, 1]);
    const back = (at: number, room: number): number => Math.max(0, Math.min(room - side, at)) - at;
    camera.pan(back(x, camera.width), back(y, camera.height));
  };
  canvas.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const cursor = stage.cursor ?? camera.positionAt(camera.width / 2, camera.height / 2);
    const [move, order] = [MOVES[key], ORDERS[key]];
    if (event.ctrlKey || event.metaKey) {
      if (key === "c") copy();
      else if ("zZy".includes(key)) link.send({ order: "undo", isRedo: key !== "z" });
      else return;
    } else if (move) moveCursor(cursor, move, shiftKey);
    else if (key === "Enter")
      link.send(
        stage.world?.held
          ? { order: "stamp", at: cursor }
          : { order: "stroke", from: cursor, to: cursor, isNew: true },
      );
    else if (key === "Delete" && stage.selection) link.send({ order: "erase", area: stage.selection });
    else if ("+=-".includes(key)) camera.zoomBy(key === "-" ? 0.5 : 2);
    else if (order && (key !== "Escape" || stage.world?.held)) link.send(order);
    else return;
    event.preventDefault();
    link.moved();
  });
}
