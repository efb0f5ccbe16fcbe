// The pointer and the keyboard on a chart.

import { changeFilter } from "./address.js";
import { element } from "./dom.js";

/** A shorter move, in pixels, is a click. */
const LEAST_DRAG = 8;

/** Dragging across the chart chooses those times. */
export function startDragging(chart, axis) {
  const grid = chart.querySelector(".grid");
  const band = element("div", { class: "band" });
  let startX = null;
  const dragged = (event) => {
    const { left, width } = grid.getBoundingClientRect();
    return [startX, event.clientX]
      .map((x) => Math.min(1, Math.max(0, (x - left) / width)))
      .sort((one, other) => one - other);
  };
  const stop = () => {
    startX = null;
    band.remove();
  };
  chart.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && event.target.closest(".track")) startX = event.clientX;
  });
  chart.addEventListener("pointermove", (event) => {
    // The button may have been let go outside the chart.
    if (event.buttons === 0) stop();
    if (startX === null || (!band.isConnected && Math.abs(event.clientX - startX) < LEAST_DRAG)) return;
    // With the capture, the click that ends a drag goes to the chart and not to the bar where it began.
    chart.setPointerCapture(event.pointerId);
    const [from, to] = dragged(event);
    Object.assign(band.style, { left: `${from * 100}%`, width: `${(to - from) * 100}%` });
    grid.append(band);
  });
  chart.addEventListener("pointerup", (event) => {
    if (band.isConnected) {
      const [from, to] = dragged(event).map(axis.timeAt);
      changeFilter({ from: Math.floor(from), to: Math.ceil(to) });
    }
    stop();
  });
  chart.addEventListener("pointercancel", stop);
}

/** Makes the whole chart one stop for Tab. The arrow keys move within it. */
export function startRoving(chart) {
  const stopsIn = (parent) => [...parent.querySelectorAll("a, button:enabled")];
  const makeCurrent = (current) => {
    for (const stop of stopsIn(chart)) stop.tabIndex = stop === current ? 0 : -1;
  };
  makeCurrent(stopsIn(chart)[0]);
  chart.addEventListener("focusin", (event) => makeCurrent(event.target));
  // Closing a row may take the current stop with it, and not every browser gives the focus to a clicked button.
  chart.addEventListener("click", (event) => event.target.matches(".opener") && makeCurrent(event.target));
  chart.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const rows = [...chart.querySelectorAll(".row")].map(stopsIn).filter((stops) => stops.length > 0);
    const row = rows.findIndex((stops) => stops.includes(event.target));
    const column = rows[row].indexOf(event.target);
    const inRow = (stops) => stops?.[Math.min(column, stops.length - 1)];
    const moves = {
      ArrowLeft: rows[row][column - 1],
      ArrowRight: rows[row][column + 1],
      ArrowUp: inRow(rows[row - 1]),
      ArrowDown: inRow(rows[row + 1]),
      Home: rows[0][0],
      End: rows.at(-1).at(-1),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    moves[event.key]?.focus();
  });
}
