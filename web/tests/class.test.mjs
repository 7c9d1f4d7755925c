import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import {
  advanceTo,
  audit,
  control,
  downloaded,
  drop,
  inTerminal,
  newVisitor,
  predict,
  press,
  temporaryFolder,
} from "./support.mjs";

const GRADEBOOK = `Student,ID,SIS User ID,SIS Login ID,Section,Life (12)
"Núñez, José",1,,,A,
"Lee, Ann",2,,,A,
"Chen, Bo",3,,,A,
"<img id=made>, Cy",4,,,A,
"Eze, Di",5,,,A,
"Fox, Ed",6,,,A,`;

const project = (path) => readFile(new URL(`../../${path}`, import.meta.url));
const file = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

async function atClass(t, options) {
  const page = await (await newVisitor(t, options)).open();
  await page.getByText("For teachers: marks and progress").click();
  return page;
}

async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control(page, name).click()]);
  await chooser.setFiles(files);
}

async function start(page, job) {
  await control(page, job).click();
  await page.locator('.outcome-of-class[aria-busy="false"]').waitFor({ timeout: 60000 });
}

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 390],
]) {
  test(`a zip and a roster give the terminal's marks and feedback, in ${colorScheme}`, async (t) => {
    const folder = await temporaryFolder(t);
    const sent = {
      "núñezjosé_1_7_report.docx": "tests/data/homework/documents/table.docx",
      "leeann_LATE_2_8_out.txt": "tests/data/homework/submissions/in-place.txt",
      "chenbo_3_9_life.rhai": "scripts/assignment.rhai",
      "cy_4_10_report.pdf": "tests/data/homework/documents/header-and-footer.pdf",
      "ezedi_5_11_grids.pdf": "tests/data/homework/documents/screenshot.pdf",
    };
    for (const [name, path] of Object.entries(sent)) await writeFile(join(folder, name), await project(path));
    await writeFile(join(folder, "gradebook.csv"), GRADEBOOK);
    execFileSync("python3", ["-m", "zipfile", "-c", "download.zip", ...Object.keys(sent)], { cwd: folder });
    inTerminal(
      folder,
      ..."check download.zip --roster gradebook.csv --hidden 8 --marks marks.csv --feedback out".split(" "),
    );

    const page = await atClass(t, { colorScheme, viewport: { width, height: 768 } });
    await choose(page, "Choose the work", join(folder, "download.zip"));
    await drop(page.locator("h1"), "gradebook.csv", GRADEBOOK);
    await page.getByText("Change the assignment or the points").click();
    await page.getByLabel("Hidden boards").fill("8");
    await start(page, "Mark the assignment");
    await page.getByText("6 students: 3 pass, 1 wrong, 1 unreadable, 1 missing").waitFor();
    for (const name of ["marks.csv", "marks-canvas.csv"]) {
      assert.equal(
        String(await downloaded(page, control(page, name))),
        await readFile(join(folder, name), "utf8"),
      );
    }
    assert.equal(await page.locator("#made").count(), 0);
    await audit(page);
    await control(page, "View the feedback for Lee, Ann").click();
    assert.equal(
      await page.locator("dialog iframe").getAttribute("srcdoc"),
      await readFile(join(folder, "out/ann-lee.html"), "utf8"),
    );
  });
}

test("a script that hangs or fills the memory costs nobody else their mark", async (t) => {
  const page = await atClass(t);
  await choose(page, "Choose the work", [
    file("Ann.rhai", "loop {}"),
    file("Bo.rhai", 'let a = []; let s = "x"; for n in 0..22 { s += s; } loop { a.push(s + a.len()); }'),
    file("Cy.rhai", await project("scripts/assignment.rhai")),
    file("Di.py", "print(1)"),
  ]);
  await start(page, "Mark the assignment");
  const [, ann, bo, cy, di] = await page.locator(".marks tr").allInnerTexts();
  assert.match(ann, /^Ann\s+0\s+unreadable.*(seconds|long)/s);
  assert.match(bo, /^Bo\s+0\s+unreadable.*(memory|MB)/s);
  assert.match(cy, /^Cy\s+100\s+pass/);
  assert.match(di, /^Di\s+by eye.*only Rhai can be run here/s);
});

test("handouts come as a zip, which is then the boards to mark against", async (t) => {
  const page = await atClass(t);
  await start(page, "Make a handout each");
  await page.getByText("andouts need a roster").waitFor();
  await choose(page, "Choose the roster", file("class.txt", "Ann Lee\nBo Chen"));
  await start(page, "Make a handout each");
  await choose(
    page,
    "Choose the boards",
    file("boards.zip", await downloaded(page, control(page, "boards.zip"))),
  );
  await choose(page, "Choose the work", [
    file("ann lee.rhai", await project("scripts/assignment.rhai")),
    file("bo chen.txt", await project("tests/data/homework/report.txt")),
  ]);
  await start(page, "Mark the assignment");
  await page.getByText("2 students: 1 pass, 1 wrong").waitFor();
});

test("a hand-in from the page shows where its student is stuck", async (t) => {
  const student = await (await newVisitor(t)).open("#lesson/1");
  await advanceTo(student, "Check");
  await predict(student, "7");
  await press(student, "Hint");
  await predict(student, "9");
  await control(student, "Hand in").click();
  await student.getByLabel("Your name").fill("Ann Lee");
  const report = await downloaded(student, student.getByRole("button", { name: /^Download/ }));

  const page = await atClass(t);
  await choose(page, "Choose the work", file("my-work.html", report));
  await start(page, "Show lesson progress");
  assert.match(
    String(await downloaded(page, control(page, "class.csv"))),
    /Ann Lee,.*glider-returns,stuck,2,1,9/,
  );
  await page.frameLocator("iframe").getByText("stopped 1 of the 1").waitFor();
});
