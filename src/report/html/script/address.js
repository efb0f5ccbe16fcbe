// What is open and what is filtered lives in the address, as `#TARGET?host=n1&severity=error`, so that links and Back
// keep it. Controls only change the address, and the page follows.

import { SEVERITIES } from "./report.js";
import { readTime, timeText } from "./words.js";

export const NO_FILTER = { text: "", host: "", severities: [], from: null, to: null };

export function readAddress() {
  const [target, ...query] = location.hash.slice(1).split("?");
  const values = new URLSearchParams(query.join("?"));
  const time = (name) => readTime(values.get(name) ?? "", 0);
  const filter = {
    text: values.get("text") ?? "",
    host: values.get("host") ?? "",
    severities: SEVERITIES.filter((severity) => values.getAll("severity").includes(severity)),
    from: time("from")?.first ?? null,
    to: time("to")?.last ?? null,
  };
  return { target, filter };
}

/** Empty if nothing is filtered. */
export function queryOf({ text, host, severities, from, to }) {
  const time = (value) => (value === null ? "" : timeText(value).replace(" ", "T"));
  const values = [
    ["host", host],
    ...severities.map((each) => ["severity", each]),
    ["text", text],
    ["from", time(from)],
    ["to", time(to)],
  ];
  return new URLSearchParams(values.filter(([, value]) => value.trim())).toString().replaceAll("%3A", ":");
}

export function linkTo(target, filter) {
  const query = queryOf(filter);
  // A bare `#` would scroll to the top.
  return query || !target ? `#${target}?${query}` : `#${target}`;
}

/** With `inPlace`, Back does not return to the filter as it was. */
export function changeFilter(change, { inPlace = false } = {}) {
  const { filter } = readAddress();
  const changed = { ...filter, ...change };
  if (queryOf(changed) === queryOf(filter)) return;
  const address = new URL(linkTo("", changed), location.href);
  if (inPlace) location.replace(address);
  else location.assign(address);
}
