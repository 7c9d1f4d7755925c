// Playwright cannot drive an ordinary Firefox. So the page is served with a script that uses its
// controls, and that reports by going to another address.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

async function takeFirstTask() {
  const found = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((later) => setTimeout(later, 20));
    return document.querySelector(selector);
  };
  (await found(".card")).click();
  while ((await found('.results[aria-busy="false"]')) && !document.querySelector("#prediction"))
    (await found(".steps .primary")).click();
  (await found("#prediction")).value = "four";
  (await found(".prediction button")).click();
  const verdict = (await found(".verdict")).textContent;
  location.hash = "#playground";
  const caption = (await found(".status strong:not(:empty)")).textContent;
  location.href = `/done?${new URLSearchParams({ verdict, caption })}`;
}

test("in Firefox, a task is passed and the playground opens", { timeout: 120_000 }, async (t) => {
  const html = await readFile(new URL("../../target/web/life.html", import.meta.url), "utf8");
  const server = createServer((request, response) => {
    if (request.url.startsWith("/done?")) server.emit("reported", new URLSearchParams(request.url.slice(6)));
    response
      .setHeader("Content-Type", "text/html")
      .end(request.url === "/" ? `${html}<script>(${takeFirstTask})()</script>` : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const profile = await mkdtemp(join(tmpdir(), "life-"));
  const options = [
    "--headless",
    "--no-remote",
    "--profile",
    profile,
    `http://127.0.0.1:${server.address().port}/`,
  ];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", options, {
    stdio: "ignore",
    env: { ...process.env, HOME: profile },
  });
  const ended = once(firefox, "exit");
  t.after(async () => {
    server.close().closeAllConnections();
    firefox.kill();
    await ended;
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  });
  const [report] = await once(server, "reported");
  assert.deepEqual(Object.fromEntries(report), {
    verdict: "Passed!",
    caption: "generation 0, population 36",
  });
});
