import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  control,
  downloaded,
  newVisitor,
  predict,
  press,
  results,
  settled,
  temporaryFolder,
} from "./support.mjs";

const LESSON = `// %% [markdown]
// # Ours </script><img id=made>
// %% [predict] sum
// One and one?
// %% [hint]
// Count.
// %% [solution]
1 + 1`;

test("a teacher's copy has the chosen lessons and the teacher's own, as text", async (t) => {
  const page = await (await newVisitor(t)).open();
  await control(page, "For teachers: a copy for your class").click();
  for (const box of (await page.getByRole("checkbox").all()).slice(1)) await box.uncheck();
  const add = (name, text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await add("broken.rhai", LESSON.replace("1 + 1", "1 + oops"));
  await page.getByText("there is no variable called").waitFor();
  await add("our lesson.rhai", LESSON);
  await page.getByText("works, and is on the list").waitFor();
  const folder = await temporaryFolder(t);
  await writeFile(join(folder, "class.html"), await downloaded(page, control(page, "Save the copy")));

  const student = await (
    await newVisitor(t, { address: pathToFileURL(join(folder, "class.html")).href })
  ).open();
  assert.deepEqual(await student.locator(".card strong").allInnerTexts(), [
    "First steps",
    "Ours </script><img id=made>",
  ]);
  await student.locator(".card").last().click();
  await settled(student);
  assert.equal(await student.locator("#made").count(), 0);
  await press(student, "Continue");
  await student.reload();
  await settled(student);
  await predict(student, "two");
  assert.match(await results(student), /Passed/);
});
