// Makes reports with the program named by $SIGTAIL, and opens them in the Chromium on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { incident, SIGNATURES } from "./incident.js";

export const PHONE = { viewport: { width: 375, height: 720 }, isMobile: true, hasTouch: true };

/** Only a failing test waits this long. */
const DEADLINE_MS = 90_000;

const scratch = mkdtempSync(join(tmpdir(), "senders-folder-"));
const browser = await chromium.launch({
  executablePath: process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Replays a folder `bundle` of these logs. Gives the page's address, and the same report as JSON. */
export function replay(logs, signatures = SIGNATURES, ...options) {
  const folder = mkdtempSync(join(scratch, "case-"));
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  for (const [name, text] of Object.entries(logs)) write(`bundle/${name}`, text);
  const command = [
    "replay",
    "--no-builtin",
    "--signatures",
    write("signatures.yaml", JSON.stringify({ signatures })),
    ...options,
  ];
  const print = (format) =>
    execFileSync(process.env.SIGTAIL, [...command, "-o", format, join(folder, "bundle")], {
      encoding: "utf8",
      maxBuffer: 1e8,
    });
  const html = print("html");
  return { html, address: pathToFileURL(write("report.html", html)).href, json: JSON.parse(print("json")) };
}

export const INCIDENT = replay(incident());

/** Opens a page for one test, which fails if the page throws, breaks its security policy or loads anything. */
export async function open(test, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(DEADLINE_MS);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

/** Does something that changes the address, and waits until the page has followed. */
export async function navigate(page, action) {
  await page.evaluate(() => {
    window.hasFollowed = false;
    addEventListener("hashchange", () => Object.assign(window, { hasFollowed: true }), { once: true });
  });
  await action();
  await page.waitForFunction(() => window.hasFollowed);
}

export function visibleTexts(page, selector) {
  return page.$$eval(selector, (all) => all.filter((each) => each.checkVisibility()).map((each) => each.textContent));
}

/** Whether the element is on the screen, with nothing lying over its middle. */
export function isInSight(locator) {
  return locator.evaluate((each) => {
    const { left, top, width, height } = each.getClientRects()[0];
    return each.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
}

/** Whether any two of the visible elements lie on each other. */
export function overlap(page, selector) {
  return page.$$eval(selector, (all) => {
    const boxes = all.filter((each) => each.checkVisibility()).map((each) => each.getBoundingClientRect());
    const meet = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
    return boxes.some((one, at) => boxes.slice(at + 1).some((other) => meet(one, other)));
  });
}
