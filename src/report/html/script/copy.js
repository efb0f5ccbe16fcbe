// A button that copies an element's text.

import { element } from "./dom.js";

const CONFIRMATION_MS = 2000;

export function copyButton(source, what) {
  const button = element(
    "button",
    { type: "button", class: "copy", "aria-label": `Copy ${what}`, "aria-live": "polite" },
    "Copy",
  );
  button.addEventListener("click", async () => {
    button.textContent = (await copyText(source)) ? "Copied" : "Selected";
    setTimeout(() => button.replaceChildren("Copy"), CONFIRMATION_MS);
  });
  return button;
}

async function copyText(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    // A page that is served over plain HTTP, or in a tracker's frame, is not given the clipboard.
    getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}
