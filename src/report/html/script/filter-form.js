// The filter's controls, and the words that say what it leaves.

import { changeFilter, NO_FILTER, queryOf, readAddress } from "./address.js";
import { element } from "./dom.js";
import { choose } from "./filter.js";
import { hosts, shortHost } from "./hosts.js";
import { episodesBesidesNearMisses, isNearMiss, report, SEVERITIES, wholeSpan } from "./report.js";
import { counted, readTime, timeText } from "./words.js";

const form = document.getElementById("filters");
const fields = form.elements;
const severitiesInUse = new Set(episodesBesidesNearMisses(report.problems).map((episode) => episode.severity));

export function startFilterForm() {
  const chip = (severity) => {
    const box = element("input", { type: "checkbox", name: "severity", value: severity });
    return element("label", { class: `chip ${severity}` }, box, severity, element("span", { class: "tally" }));
  };
  fields.severities.append(...SEVERITIES.map(chip));
  fields.host.append(...hosts.map((host) => new Option(shortHost(host), host)));
  fields.range.hidden = !wholeSpan;
  fields.from.placeholder = wholeSpan ? timeText(wholeSpan.first) : "";
  fields.to.placeholder = wholeSpan ? timeText(wholeSpan.last) : "";
  form.hidden = report.problems.length === 0;

  // One search is one step in the history, however many keys it took.
  let isTyping = false;
  fields.text.addEventListener("input", () => {
    const before = location.hash;
    changeFilter({ text: fields.text.value }, { inPlace: isTyping && readAddress().filter.text !== "" });
    isTyping ||= location.hash !== before;
  });
  fields.text.addEventListener("blur", () => {
    isTyping = false;
  });
  fields.host.addEventListener("change", () => changeFilter({ host: fields.host.value }));
  fields.severities.addEventListener("change", () =>
    changeFilter({ severities: new FormData(form).getAll("severity") }),
  );
  fields.range.addEventListener("change", takeTypedRange);
  fields.clear.addEventListener("click", () => {
    changeFilter(NO_FILTER);
    showRange(NO_FILTER);
    // The button is about to go, and the keyboard's place must not go with it.
    form.focus({ preventScroll: true });
  });
  // A jump must land below the form, which stays in view on a wide screen.
  new ResizeObserver(makeRoomForForm).observe(form);
}

function makeRoomForForm() {
  const height = getComputedStyle(form).position === "sticky" ? form.offsetHeight : 0;
  document.documentElement.style.setProperty("--covered", `${height}px`);
}

export function showFilter(filter, problems) {
  const isFiltered = queryOf(filter) !== "";
  if (fields.text.value.trim() !== filter.text.trim()) fields.text.value = filter.text;
  if (![...fields.host.options].some((option) => option.value === filter.host))
    fields.host.add(new Option(filter.host));
  fields.host.value = filter.host;
  fields.host.hidden = hosts.length < 2 && !filter.host;
  showRange(filter);
  for (const box of form.querySelectorAll("[name=severity]")) {
    box.checked = filter.severities.includes(box.value);
    box.parentElement.hidden = !box.checked && !severitiesInUse.has(box.value);
    const found = choose({ ...filter, severities: [box.value] }).filter((each) => !isNearMiss(each));
    box.parentElement.querySelector(".tally").textContent = found.length;
  }
  fields.clear.hidden = !isFiltered;
  const result = resultText(problems, isFiltered);
  form.querySelector("output").textContent = result;
  const onPaper = document.getElementById("filtered");
  onPaper.hidden = !isFiltered;
  onPaper.textContent = `Filtered to ${filterText(filter)}: ${result}. The verdict above is of the whole report.`;
  makeRoomForForm();
}

function showRange(filter) {
  for (const name of ["from", "to"]) fields[name].value = filter[name] === null ? "" : timeText(filter[name]);
  showRangeError("");
}

function showRangeError(text) {
  document.getElementById("range-error").textContent = text;
}

function takeTypedRange() {
  const read = (field, near) => (field.value.trim() ? readTime(field.value, near) : { first: null, last: null });
  const { filter } = readAddress();
  // A time with no date is on the day of the chosen range, or else on the last day, where the trouble usually is.
  const from = read(fields.from, filter.from ?? filter.to ?? wholeSpan.last);
  const to = read(fields.to, filter.to ?? from?.first ?? wholeSpan.last);
  if (!from || !to) return showRangeError(`Write a time as ${timeText(wholeSpan.last)}, or as hours and minutes.`);
  if (from.first !== null && to.last !== null && from.first > to.last)
    return showRangeError("The range ends before it begins.");
  showRangeError("");
  changeFilter({ from: from.first, to: to.last });
}

/** `2 of 9 problems, 5 of 40 episodes` */
function resultText(problems, isFiltered) {
  const isNotice = (problem) => problem.standing === "harmless";
  const counts = {
    problem: (all) => all.filter((each) => !isNotice(each) && !isNearMiss(each)),
    "harmless notice": (all) => all.filter(isNotice),
    episode: episodesBesidesNearMisses,
    "near miss": (all) => all.filter(isNearMiss),
  };
  const parts = Object.entries(counts).map(([noun, among]) => {
    const [shown, all] = [among(problems).length, among(report.problems).length];
    return all > 0 && `${isFiltered ? `${shown.toLocaleString("en")} of ` : ""}${counted(all, noun)}`;
  });
  const steps = report.problems.filter((each) => !isNearMiss(each)).flatMap((each) => each.chain);
  const leftOut = steps.reduce((sum, step) => sum + step.left_out, 0);
  return (
    parts.filter(Boolean).join(", ") +
    (leftOut > 0 ? `; ${counted(leftOut, "more episode")} did not fit in this page` : "")
  );
}

function filterText({ text, host, severities, from, to }) {
  const parts = [
    host && `host ${host}`,
    severities.length > 0 && `severity ${severities.join(" or ")}`,
    text.trim() && `text “${text.trim()}”`,
    from !== null && `from ${timeText(from)} UTC`,
    to !== null && `until ${timeText(to)} UTC`,
  ];
  return parts.filter(Boolean).join(", ");
}
