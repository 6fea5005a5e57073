// The game and every choice, as text by name. They live in the fragment of the address.
// People bookmark and share addresses, so a name keeps its meaning for good.

const LONGEST_FRAGMENT = 500_000;
const WRITING_GAP = 150; // ms: browsers refuse a flood of changes to the address

export const state = new Map();
let listener = () => {};
let lastSource = null;
let isNewEntry = false;
let hasUnwritten = false;
let timer = null;

export const get = (name) => state.get(name) ?? "";

// `null` takes a name away. Changes from one `source` in a row, such as typing or dragging, are
// one step for the Back button.
export function change(values, source = null) {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) state.delete(name);
    else state.set(name, value);
  }
  isNewEntry ||= source === null || source !== lastSource;
  lastSource = source;
  hasUnwritten = true;
  if (timer === null || source === null) writeAddress();
  listener();
}

export function start(onChange) {
  listener = onChange;
  readAddress();
  addEventListener("popstate", () => {
    readAddress();
    listener();
  });
}

export const isTooLongToKeep = () => fragment().length > LONGEST_FRAGMENT;

function fragment() {
  return new URLSearchParams([...state]).toString();
}

function readAddress() {
  hasUnwritten = isNewEntry = false;
  lastSource = null;
  state.clear();
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) state.set(name, value);
}

function writeAddress() {
  clearTimeout(timer);
  timer = hasUnwritten ? setTimeout(writeAddress, WRITING_GAP) : null;
  if (!hasUnwritten) return;
  const address = isTooLongToKeep() ? "#" : `#${fragment()}`;
  history[isNewEntry ? "pushState" : "replaceState"](null, "", address);
  hasUnwritten = isNewEntry = false;
}
