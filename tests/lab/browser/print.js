// What comes out on paper, read back from Chromium's PDF.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { HOSTS, LONG_ENDING } from "./incident.js";
import { INCIDENT, open } from "./reader.js";

/** Lines may break anywhere, so white space is ignored. */
async function print(page) {
  const squeeze = (text) => text.normalize("NFKC").replace(/\s/g, "");
  const paper = squeeze(execFileSync("pdftotext", ["-raw", "-", "-"], { input: await page.pdf(), encoding: "utf8" }));
  return (words) => paper.includes(squeeze(words));
}

for (const javaScriptEnabled of [true, false]) {
  test(`paper has causes, remedies and whole log lines, ${javaScriptEnabled ? "with" : "without"} scripts`, async (t) => {
    const page = await open(t, INCIDENT.address, { javaScriptEnabled });
    const opened = await page.locator("details[open]").count();
    const says = await print(page);
    const wanted = [
      "The controller has given up on sda.",
      LONG_ENDING,
      "Dust has blocked it.",
      `Clean the fan of ${HOSTS[0]}.`,
      "Leave it.",
    ];
    if (javaScriptEnabled) wanted.push("Its log cannot be flushed.", "etcd took too long", HOSTS[29]);
    assert.deepEqual(
      wanted.filter((words) => !says(words)),
      [],
    );
    assert.deepEqual(["Filtered", "Copy"].filter(says), []);
    assert.equal(await page.locator("details[open]").count(), opened);
  });
}

test("paper says that it is filtered, and by what", async (t) => {
  const says = await print(await open(t, `${INCIDENT.address}#?host=${HOSTS[1]}&severity=warning`));
  assert.ok(says(`Filtered to host ${HOSTS[1]}, severity warning: 1 of 2 problems`));
  assert.ok(says(`Clean the fan of ${HOSTS[1]}.`) && !says(LONG_ENDING));
});
