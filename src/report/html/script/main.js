// Keeps the page in step with its address, and unfolds it for printing.

import { queryOf, readAddress } from "./address.js";
import { copyButton } from "./copy.js";
import { unfold } from "./dom.js";
import { choose, hitPattern } from "./filter.js";
import { showFilter, startFilterForm } from "./filter-form.js";
import { showProblems } from "./problems.js";
import { narrowScreen, showTimeline } from "./timeline.js";

let shownView = null;

function followAddress() {
  const { target, filter } = readAddress();
  if (!shownView || queryOf(filter) !== queryOf(shownView.filter)) {
    const wasZooming = document.activeElement?.closest("#zoom");
    shownView = { filter, isFiltered: queryOf(filter) !== "", pattern: hitPattern(filter), problems: choose(filter) };
    showFilter(filter, shownView.problems);
    showTimeline(shownView);
    showProblems(shownView);
    if (wasZooming) document.querySelector("#zoom a")?.focus({ preventScroll: true });
    // A shorter list must not leave the reader below its end.
    const findings = document.getElementById("findings");
    if (document.activeElement?.closest("#filters") && findings.getBoundingClientRect().top < 0)
      findings.scrollIntoView();
  }
  // Some programs escape the slash of a link that they pass on.
  reveal(document.getElementById(target.replace(/%2F/gi, "/")));
}

function reveal(target) {
  document.querySelector(".target")?.classList.remove("target");
  if (!target) return;
  for (let details = target.closest("details"); details; details = details.parentElement.closest("details"))
    unfold(details);
  target.classList.add("target");
  (target.querySelector(":scope > summary") ?? target).focus({ preventScroll: true });
  target.scrollIntoView();
}

function unfoldForPrinting() {
  const wanted = [
    ".part:not(.near-misses)",
    ".part:not(.near-misses) .step",
    ".near-misses[open] .step",
    ".card:is(.active, .suspected) .further",
    "#unknown details",
  ];
  const closed = [...document.querySelectorAll(wanted.join())].filter((details) => !details.open);
  closed.forEach(unfold);
  const fold = () => {
    for (const details of closed) details.open = false;
  };
  addEventListener("afterprint", fold, { once: true });
}

const command = document.querySelector(".command code");
command?.after(copyButton(command, "the command"));
startFilterForm();
followAddress();
addEventListener("hashchange", followAddress);
addEventListener("beforeprint", unfoldForPrinting);
narrowScreen.addEventListener("change", () => showTimeline(shownView));
// A link to the present address changes nothing by itself, but the reader may have closed its target since.
addEventListener("click", (event) => event.target.closest("a")?.href === location.href && followAddress());
// Skipping ahead must keep the filter, which a change of address would drop.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  reveal(document.getElementById("problems"));
});
