// Two-player Life: the board, and beside it what the move in hand would lead to.

import { ask } from "./core";
import { button, element, menu } from "./dom";
import type { Engine } from "./engine";
import { layoutOf } from "./film";
import { type Cell, GridCanvas } from "./grid-canvas";
import type { DuelOrder, Table } from "./protocol";

/** Long enough to see what one's own move did, before the computer answers. */
const COMPUTERS_PAUSE = 600;
const ROOM = { width: 400, height: 400 };
const RULES =
  "On your turn, kill one enemy cell and fill one empty cell. Then a generation runs, and a newborn cell takes the colour of most of its parents. Wipe out the enemy, or be ahead at the last turn.";

function instruction({ isOver, isComputersTurn, killed, player, enemy }: Table): string {
  if (isOver) return "The game is over.";
  if (isComputersTurn) return "The computer is thinking...";
  return killed ? `Now choose an empty cell to fill with ${player}.` : `Choose a ${enemy} cell to kill.`;
}

/** It goes on with the game that the worker has, if there is one. */
export function duelScreen(engine: Engine): HTMLElement {
  const [score, last] = [element("h2"), element("p", { class: "note" })];
  const prompt = element("p", { role: "status", class: "turn" });
  const [pointed, boards] = [
    element("p", { class: "pointed", "aria-live": "polite" }),
    element("div", { class: "comparison" }),
  ];
  let grids: [GridCanvas, GridCanvas] | null = null;
  let cursor: Cell | null = null;
  let timer: number | undefined;

  const layOut = (table: Table): [GridCanvas, GridCanvas] => {
    const [board, next] = [
      new GridCanvas(layoutOf(table.board), ROOM),
      new GridCanvas(layoutOf(table.board), ROOM),
    ];
    const point = (cell: Cell | null, order: "look" | "choose"): void => {
      if (order === "look" && cell?.row === cursor?.row && cell?.col === cursor?.col) return;
      cursor = cell;
      pointed.textContent = cell ? board.describe(cell) : "";
      send({ order });
    };
    board.followCursor(
      (cell) => point(cell, "look"),
      (cell) => point(cell, "choose"),
    );
    board.canvas.addEventListener(
      "click",
      (event) => board.cellAt(event) && point(board.cellAt(event), "choose"),
    );
    const figure = (title: string, grid: GridCanvas): HTMLElement =>
      element("figure", {}, element("figcaption", {}, title), grid.canvas);
    boards.replaceChildren(figure("The board", board), figure("After this move", next));
    return [board, next];
  };
  const newGame = (): void =>
    void send({ order: "new", opponent: opponent.value, size: Number(size.value), seed: Date.now() });
  const send = async (order: DuelOrder): Promise<void> => {
    const table = await engine.ask("duel", { order, cursor: cursor && [cursor.row, cursor.col] });
    if (!table) return order.order === "new" ? undefined : newGame();
    if (!grids || order.order === "new") grids = layOut(table);
    grids[0].marks = table.killed ? [{ row: table.killed[0], col: table.killed[1] }] : [];
    grids[0].show(table.board.frames[0]?.inks ?? "", `The board: ${table.score}`);
    grids[1].show(table.next.frames[0]?.inks ?? "", `After this move: ${table.next.frames[0]?.caption}`);
    [score.textContent, last.textContent] = [table.score, table.lastMove];
    if (order.order === "look" && prompt.textContent) return;
    prompt.textContent = table.remark?.replace("\n", ". ") ?? instruction(table);
    clearTimeout(timer);
    if (table.isComputersTurn) timer = setTimeout(() => send({ order: "computer" }), COMPUTERS_PAUSE);
  };

  const onSetting = (): void => {
    if (last.textContent) prompt.textContent = "That is for the next game. New game starts it.";
    else newGame();
  };
  const levels = ask("choices", {}).levels.map((level) => new Option(`the computer: ${level}`, level));
  const [opponentField, opponent] = menu("Against", [...levels, new Option("a friend", "friend")], onSetting);
  const [sizeField, size] = menu("Size", ["8", "12", "16", "24"], onSetting);
  [opponent.value, size.value] = ["easy", "12"];
  const controls = [
    opponentField,
    sizeField,
    button("New game", newGame, "small"),
    button("Undo", () => send({ order: "undo" }), "small"),
  ];
  send({ order: "look" });
  const parts = [
    element("div", { class: "toolbar" }, ...controls),
    score,
    prompt,
    boards,
    pointed,
    last,
    element("p", { class: "note" }, RULES),
  ];
  return element("div", { class: "duel" }, ...parts);
}
