// The timeline's geometry: where times lie, where ticks go, and how bars keep out of each other's way.
// Positions are in percent of a track's width.

import { timeText } from "./words.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const TICK_STEPS = [
  1,
  2,
  5,
  10,
  15,
  30,
  60,
  120,
  300,
  600,
  900,
  1800,
  HOUR,
  2 * HOUR,
  3 * HOUR,
  6 * HOUR,
  12 * HOUR,
  DAY,
  2 * DAY,
  7 * DAY,
];
/** A label this near an edge would run out of the chart. */
const EDGE = 5;

/** Spans the chosen times, and where none is chosen, `whole` with a margin. */
export function makeAxis({ from, to }, whole, isNarrow) {
  const margin = Math.max(2, ((to ?? whole.last) - (from ?? whole.first)) / 40);
  const first = from ?? Math.min(whole.first, to ?? Infinity) - margin;
  const last = Math.max(to ?? whole.last + margin, first + 1);
  const place = (time) => Math.min(100, Math.max(0, ((time - first) / (last - first)) * 100));
  return {
    place,
    timeAt: (fraction) => first + fraction * (last - first),
    ticks: ticksBetween(first, last, isNarrow ? 4 : 7, place),
    // Even an instant must be wide enough to hit.
    leastWidth: isNarrow ? 3.5 : 1.4,
  };
}

function ticksBetween(first, last, most, place) {
  const least = (last - first) / most;
  const step = TICK_STEPS.find((each) => each >= least) ?? Math.ceil(least / DAY) * DAY;
  const ticks = [];
  for (let time = Math.ceil(first / step) * step; time <= last; time += step) {
    const [day, clock] = timeText(time).split(" ");
    if (place(time) > EDGE && place(time) < 100 - EDGE) ticks.push({ left: place(time), day, clock });
  }
  return ticks.map(({ left, day, clock }, at) => {
    if (step >= DAY) return { left, lines: [day] };
    return { left, lines: [step < 60 ? clock : clock.slice(0, 5), day === ticks[at - 1]?.day ? "" : day] };
  });
}

/** A bar for each episode that has a time, from left to right. */
export function barsFor(episodes, { place, leastWidth }) {
  const bar = (episode) => {
    const left = Math.min(place(episode.first), 100 - leastWidth);
    return { left, right: Math.max(place(episode.last), left + leastWidth), episodes: [episode] };
  };
  return episodes
    .filter((episode) => episode.first !== null)
    .sort((one, other) => one.first - other.first)
    .map(bar);
}

/** Makes one bar of those that overlap. */
export function joinBars(bars) {
  const joined = [];
  for (const bar of bars) {
    const previous = joined.at(-1);
    if (previous && bar.left < previous.right) {
      previous.right = Math.max(previous.right, bar.right);
      previous.episodes.push(...bar.episodes);
    } else {
      joined.push({ ...bar, episodes: [...bar.episodes] });
    }
  }
  return joined;
}

/** Gives each bar the first lane in which it covers no other. */
export function stackBars(bars) {
  const laneEnds = [];
  const stack = (bar) => {
    const free = laneEnds.findIndex((end) => end <= bar.left);
    const lane = free < 0 ? laneEnds.length : free;
    laneEnds[lane] = bar.right;
    return { ...bar, lane };
  };
  return [...bars].sort((one, other) => one.left - other.left).map(stack);
}
