// A step's episodes, each with its own messages.

import { linkTo } from "./address.js";
import { copyButton } from "./copy.js";
import { buildOnOpening, element, markHits, unfold } from "./dom.js";
import { anchorOf, placeOf, report } from "./report.js";
import { counted, dotted, spanText, timeText } from "./words.js";

const LISTED_EPISODES = 5;

export function evidenceOf(step, view) {
  const episodes = step.episodes.map((episode) => episodeEntry(episode, step, view));
  unfold(episodes[0]);
  const further = episodes.length > LISTED_EPISODES + 1 ? episodes.splice(LISTED_EPISODES) : [];
  const leftOut = `${counted(step.left_out, "more episode")} did not fit in this page, so filters and counts miss them. `;
  return [
    episodes,
    further.length > 0 && fold("further", counted(further.length, "more episode"), further),
    step.left_out > 0 && element("p", { class: "hint" }, leftOut, element("code", {}, "--output json"), " lists all."),
  ];
}

/** A cause or a remedy, by its place in the report's table. */
export function proseAt(place) {
  const piece = ([text, isCode]) => (isCode ? element("code", {}, text) : text);
  return report.prose[place]?.map((pieces) => element("p", { class: "searched" }, pieces.map(piece)));
}

/** A row of a `dl`, unless there is nothing to say. */
export function field(label, content) {
  return content && content.length !== 0 ? [element("dt", {}, label), element("dd", {}, content)] : null;
}

function fold(kind, label, content) {
  return element("details", { class: `fold ${kind}` }, element("summary", {}, label), content);
}

function episodeEntry(episode, step, view) {
  const title = episode.title !== step.title && episode.title;
  const name = dotted(episode.host, title, episode.hits ?? episode.key);
  const when = spanText(episode.first !== null && episode);
  const summary = element(
    "summary",
    {},
    name && element("span", { class: "name searched" }, name),
    element("span", { class: "extent" }, dotted(when, counted(episode.count, "message"), episode.status)),
  );
  const entry = element(
    "details",
    { id: anchorOf(episode), class: `episode ${episode.severity} ${episode.standing}` },
    summary,
  );
  return buildOnOpening(entry, () => markHits(episodeBody(episode, step, view), view.pattern));
}

function episodeBody(episode, step, { filter, pattern }) {
  const hasHit = (message) => message.lines.some((line) => pattern?.test(line));
  const quoted = episode.messages.find(hasHit) ?? episode.messages[0];
  const others = episode.messages.filter((message) => message !== quoted).sort((one, other) => one.time - other.time);
  // Advice names the host and the pod, so an episode's may differ from that at the top of its card.
  const own = (name) => episode[name] !== step.episodes[0][name] && proseAt(episode[name]);
  const key = episode.hits && episode.key && element("span", { class: "searched" }, episode.key);
  const advice = [
    field("Cause", own("cause")),
    field("Remedy", own("remedy")),
    pattern?.test(episode.key) && field("Key", key),
  ];
  const link = element("a", { class: "link", href: linkTo(anchorOf(episode), filter) }, "Link to this episode");
  return element(
    "div",
    {},
    quoted && quotation(quoted, link),
    others.length > 0 &&
      fold(
        "others",
        counted(others.length, "more message"),
        others.map((each) => quotation(each)),
      ),
    advice.some(Boolean) && element("dl", {}, advice),
  );
}

function quotation(message, link) {
  const lines = (texts, kind) => texts?.map((text) => element("span", { class: kind }, text));
  const { before, after } = message.nearby ?? {};
  const file = element("span", { class: "file searched" }, placeOf(message));
  const figure = element(
    "figure",
    {},
    element("pre", {}, lines(before, "nearby"), lines(message.lines, "searched"), lines(after, "nearby")),
  );
  const origin = element(
    "span",
    { class: "origin" },
    message.time !== null && `${timeText(message.time)} `,
    element("span", { class: "searched" }, message.writer),
  );
  const actions = element(
    "span",
    { class: "actions" },
    before?.length + after?.length > 0 && nearbyButton(figure),
    link,
  );
  figure.append(
    element(
      "figcaption",
      {},
      element("div", {}, file, " ", copyButton(file, "the file name")),
      element("div", { class: "about" }, origin, actions),
    ),
  );
  return figure;
}

function nearbyButton(figure) {
  const button = element("button", { type: "button", class: "link", "aria-pressed": "false" }, "Lines around it");
  button.addEventListener("click", () => button.setAttribute("aria-pressed", figure.classList.toggle("with-nearby")));
  return button;
}
