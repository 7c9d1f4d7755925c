// Opens the built page in Chromium, and uses it through its own controls.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const FILE = new URL("../../target/web/life.html", import.meta.url);

async function served() {
  const html = await readFile(FILE);
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/life.html`;
}

export const PAGE = process.env.FROM === "server" ? await served() : FILE.href;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(() => browser.close());

/** A browser with nothing stored. The test fails on an uncaught error, or a request to anywhere else. */
export async function newVisitor(test, { address = PAGE, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (!request.url().startsWith(address) && !/^(blob|data):/.test(request.url()))
      faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const open = async (hash = "") => {
    const page = await context.newPage();
    await page.goto(address + hash);
    await (hash ? settled(page) : page.locator(".cards").waitFor());
    return page;
  };
  return { context, open };
}

export function settled(page) {
  return page.locator('.results[aria-busy="false"]').waitFor({ state: "attached" });
}

export function control(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function press(page, ...names) {
  for (const name of names) {
    await control(page, name).click();
    await settled(page);
  }
}

/** By the keyboard, since `fill` selects behind CodeMirror's back, which may put its cursor back first. */
export async function write(page, code, index = 0) {
  await page.getByLabel("Code editor").nth(index).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Gives the text of the results. */
export async function run(page, code) {
  await write(page, code);
  await press(page, "Run");
  return results(page);
}

export function results(page) {
  return page.locator(".results").innerText();
}

/** Goes on, skipping tasks, until that control is there. */
export async function advanceTo(page, name) {
  while (!(await control(page, name).isVisible())) {
    await press(page, (await control(page, "Continue").isEnabled()) ? "Continue" : "Skip");
  }
}

export async function predict(page, text) {
  await page.getByLabel("Your prediction").fill(text);
  await press(page, "Check");
}

export async function draw(page, rows) {
  const canvas = page.locator(".drawing canvas");
  for (const [row, cells] of rows.entries()) {
    for (const [col, cell] of [...cells].entries()) {
      if (cell === "O") await canvas.click({ position: { x: 34 + 25 * col, y: 34 + 25 * row } });
    }
  }
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await download.path());
}

/** As from a file manager. */
export async function drop(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Each step has the place of every finger, in the window. */
export async function touch(page, ...steps) {
  const screen = await page.context().newCDPSession(page);
  for (const [index, fingers] of steps.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "it scrolls sideways",
  );
}

export async function temporaryFolder(test) {
  const folder = await mkdtemp(join(tmpdir(), "life-"));
  test.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** Runs the terminal's `life`, for the page to be compared with. */
export function inTerminal(folder, ...words) {
  const manifest = new URL("../../Cargo.toml", import.meta.url).pathname;
  spawnSync("cargo", ["run", "--quiet", "--locked", "--manifest-path", manifest, "--", ...words], {
    cwd: folder,
  });
}
