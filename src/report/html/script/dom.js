// Building elements. Text only ever enters the page as text nodes and attribute values, so none of it can be markup.

/** An attribute or a child that is null, undefined, false or empty is left out. Children may be nested in arrays. */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (isGiven(value)) made.setAttribute(name, value === true ? "" : value);
  }
  return fill(made, children);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(isGiven));
  return parent;
}

function isGiven(value) {
  return ![null, undefined, false, ""].includes(value);
}

const unbuilt = new WeakMap();

/** Builds what `details` holds only when it is first opened, since a page may have thousands. */
export function buildOnOpening(details, build) {
  unbuilt.set(details, build);
  details.addEventListener("toggle", () => details.open && unfold(details));
  return details;
}

/** Opens it, with its content in place at once; the `toggle` event would come too late for scrolling and printing. */
export function unfold(details) {
  details.open = true;
  const build = unbuilt.get(details);
  if (unbuilt.delete(details)) details.append(build());
  return details;
}

/** Marks every match of `pattern` in the parts of `root` that a search covers. */
export function markHits(root, pattern) {
  if (!pattern) return root;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(
    (each) => each.parentElement.closest(".searched") && !each.parentElement.closest("mark"),
  )) {
    const pieces = text.data.split(pattern);
    if (pieces.length > 1)
      text.replaceWith(...pieces.map((piece, at) => (at % 2 ? element("mark", {}, piece) : piece)));
  }
  return root;
}
