// Numbers, lists and times as people write them. A time is in seconds since 1970, and is written in UTC.

export function counted(number, noun) {
  const ending = noun.endsWith("s") ? "es" : "s";
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : ending}`;
}

export function distinct(values) {
  return [...new Set(values)].filter((value) => value !== null);
}

/** `a, b and 3 more` */
export function listed(names, most) {
  const shown = names.slice(0, most).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** `2026-03-02 10:00:01` */
export function timeText(time) {
  return new Date(time * 1000).toISOString().slice(0, -5).replace("T", " ");
}

/** `2026-03-02 10:00:01 to 10:04:00`, or nothing for no span. */
export function spanText(span) {
  if (!span) return "";
  const [from, to] = [timeText(span.first), timeText(span.last)];
  if (from === to) return from;
  return `${from} to ${from.slice(0, 10) === to.slice(0, 10) ? to.slice(11) : to}`;
}

/**
 * Reads a date, a time on the day of `near`, or both; null if it is none of these.
 * The result spans all that was left open, so `10:05` is that whole minute.
 */
export function readTime(text, near) {
  const parts = /^(\d{4}-\d\d-\d\d)?[ T]*(?:(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?)? *(?:Z|UTC|\+00:?00)?$/i.exec(
    text.trim(),
  );
  if (!parts?.[1] && !parts?.[2]) return null;
  const [, day = timeText(near).slice(0, 10), hour, minute, second] = parts;
  const first = Date.parse(`${day}T${(hour ?? "0").padStart(2, "0")}:${minute ?? "00"}:${second ?? "00"}Z`) / 1000;
  if (Number.isNaN(first) || !timeText(first).startsWith(day)) return null;
  return { first, last: first + (second ? 0 : hour ? 59 : 86_399) };
}
