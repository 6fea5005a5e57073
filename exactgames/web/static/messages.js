// Errors, remarks and notes. Where they name a flag of the command line, the page has a button.

import { byId, control, element, keepFocus } from "./dom.js";
import { change, get } from "./state.js";

const SHELL_WORD = `((?:'[^']*'|"'"|[^\\s'.]|\\.(?=\\S))+)`;
const FLAG = new RegExp(
  `--(cooperate|punish) ${SHELL_WORD} ${SHELL_WORD}(?: \\|)?|` +
    "--(?:matrix (?:common or symmetric|common|symmetric|zero-sum)|strategic (?:full|reduced)" +
    "|concept nash|param(?: [^\\s,;.)]+)?|pairs|decimal-comma|costs|all|at|mixed|time-limit" +
    "|support 1|tree|tolerance|denominator|json|certificate)(?![\\w-])",
  "g",
);
const SETTINGS = {
  "--pairs": ["Pairs", "commas", "pairs"],
  "--decimal-comma": ["Decimal comma", "commas", "decimal"],
  "--costs": ["Costs", "costs", "on"],
  "--matrix zero-sum": ["Zero-sum", "matrix", ""],
  "--matrix common": ["Common payoffs", "matrix", "common"],
  "--matrix symmetric": ["Symmetric", "matrix", "symmetric"],
  "--strategic full": ["Strategic form", "strategic", "full"],
  "--strategic reduced": ["Reduced strategic form", "strategic", "reduced"],
  "--concept nash": ["Nash equilibrium", "concept", "nash"],
  "--at": ["Values", "fixed", "on"],
  "--mixed": ["Mixed stage equilibria", "mixed", "on"],
  "--tree": ["Tree", "make.sort", "tree"],
  "--support 1": ["One strategy used", "make.support", "1"],
};
const DOWNLOADS = { "--json": ["JSON", "json"], "--certificate": ["Certificate", "certificate"] };
const LONGER = { "": "120", 120: "600" };
export const LINE = /\b[Ll]ine (\d+)/g;

// Show a reply's `error`, `remarks` and `notes`.
export function showMessages(place, { error, remarks = [], notes = [] } = {}) {
  const paragraph = (kind) => (words) =>
    element("p", { className: `message ${kind}` }, sentence(words));
  keepFocus(place);
  place.replaceChildren(
    ...(error ? [error] : []).map(paragraph("error")),
    ...remarks.map(paragraph("remark")),
    ...notes.map(paragraph("note")),
  );
  makeButtons(place);
}

export function makeButtons(place) {
  // Or a line could end between the bracket and the button.
  replaceMatches(place, /\(--matrix common or symmetric/g, ([words]) => [
    element("span", { className: "unbroken" }, words),
  ]);
  replaceMatches(place, FLAG, ([flag, name, ...pair]) =>
    name ? [convention(name, pair)] : buttonsFor(flag),
  );
}

// Put what `nodesFor` makes of each match in its place, in the sentences of an element.
// Names, titles and tables are the user's own words, and stay as they are.
export function replaceMatches(place, pattern, nodesFor) {
  const walker = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((own) => !own.parentElement.closest("i, h1, table"))) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(...nodesFor(match));
    }
  }
}

export function button(words, onclick, className = "flag") {
  return element("button", { type: "button", className, onclick }, words);
}

export function moreTime() {
  const longer = LONGER[get("time_limit")];
  const made = button("More time", () => change({ time_limit: longer }));
  made.disabled = !longer;
  return made;
}

function buttonsFor(flag) {
  if (flag === "--matrix common or symmetric") {
    return [...buttonsFor("--matrix common"), " or ", ...buttonsFor("--matrix symmetric")];
  }
  if (flag === "--time-limit") return [moreTime()];
  if (flag === "--all") return [button("All equilibria", () => change({ tab: null, which: "all" }))];
  if (flag.startsWith("--param")) return [declare(flag.split(" ")[1])];
  if (flag === "--denominator") return [leadingTo("Largest denominator", "make.denominator")];
  if (flag === "--tolerance") return [leadingTo("Allow for rounding", "my.tolerance")];
  if (flag in DOWNLOADS) return [download(...DOWNLOADS[flag])];
  // A note may name a setting that is in force. Its button then takes that back.
  const [words, name, value] = SETTINGS[flag];
  const isOn = get(name) === value;
  const made = button(words, () => change({ [name]: isOn ? null : value }));
  made.ariaPressed = String(isOn);
  return [made];
}

function download(words, form) {
  const made = button(words);
  made.dataset.download = form;
  return made;
}

function declare(name) {
  if (!name) return leadingTo("Parameters", "param");
  const declared = [get("param"), name].filter(Boolean).join(", ");
  return button(`Parameter ${name}`, () => change({ param: declared }));
}

// One of the outcomes that a message offers, as a shell would take it.
function convention(name, words) {
  if (words[0] === "ROW") return leadingTo("Type it", name);
  const pair = words.map((word) => word.replace(/'([^']*)'|"(')"/g, "$1$2")).join("; ");
  return button(pair, () => change({ [name]: pair }));
}

function leadingTo(words, name) {
  return button(words, () => {
    byId("reading").open ||= byId("reading").contains(control(name));
    control(name).focus();
  });
}

// Messages are written to follow "exactgames:". A lone letter at the start may be a parameter.
function sentence(words) {
  const text = words.replace(/^--at: /, "").replace(/^[a-z](?=[a-z]+[ :,])/, (c) => c.toUpperCase());
  return /[.?]$/.test(text) ? text : `${text}.`;
}
