// The left side: the text with its numbered lines, the ways to fill it, and the preview.

import { all, byId, element, showDocument } from "./dom.js";
import { LINE, button, replaceMatches, showMessages } from "./messages.js";
import { Latest, ask, contentsOf } from "./server.js";
import { change, get, isTooLongToKeep, state } from "./state.js";
import { KINDS } from "./words.js";

export const READING = ["matrix", "commas", "costs", "tabs", "strategic", "param", "assume"];
const MOST_NUMBERED = 9999;

const text = byId("game");
const openings = new Latest();
let opened = { text: null, remarks: [] }; // what was said of the last file

export function startEditor() {
  text.addEventListener("scroll", followScrolling);
  text.addEventListener("input", () => openings.drop());
  byId("open").onclick = () => byId("game-file").click();
  byId("game-file").onchange = async ({ target }) => {
    if (target.files.length) await openFile(target.files[0]);
    target.value = "";
  };
  byId("catalog").onchange = ({ target }) => target.value && open({ example: target.value });
  for (const link of all("[data-example]")) link.onclick = () => open({ ...link.dataset });
  fillCatalog();
}

export async function openFile(file) {
  const contents = await contentsOf(file);
  if (contents.error) load(contents);
  else await open(contents);
}

// Another game: of the choices, only the tab, the grid and the problems to make are kept.
export function load({ text: game, tabs, remarks = [], error }, choices = {}) {
  if (error) return showMessages(byId("reading-messages"), { error });
  opened = { text: game, remarks };
  text.scrollTo(0, 0);
  const dropped = [...state.keys()].filter((name) => !/^(tab$|task$|grid$|make\.)/.test(name));
  const cleared = Object.fromEntries(dropped.map((name) => [name, null]));
  change({ ...cleared, game, tabs: tabs ? "on" : null, ...choices });
}

export function showText() {
  const count = Math.min(text.value.split("\n").length, MOST_NUMBERED);
  text.rows = Math.min(Math.max(count + 1, 6), 11);
  byId("line-numbers").textContent = Array.from({ length: count }, (_, k) => k + 1).join("\n");
  byId("reading-changed").textContent = READING.some(get) ? " (changed)" : "";
  if (opened.text !== get("game")) byId("catalog").value = "";
  followScrolling();
}

export function showPreview(reply) {
  const remarks = [
    ...(opened.text === get("game") ? opened.remarks : []),
    ...(reply.remarks ?? []),
    ...(isTooLongToKeep() ? ["this game is too long for the address: reloading will lose it"] : []),
  ];
  const messages = byId("reading-messages");
  showMessages(messages, { ...reply, remarks });
  replaceMatches(messages, LINE, ([words, line]) => [button(words, () => select(line), "link")]);
  byId("line-marks").replaceChildren(
    ...marks(remarks.join(" "), "remark"),
    ...marks(reply.error ?? "", "error"),
  );
  text.ariaInvalid = String(Boolean(reply.error));
  showDocument(byId("preview"), reply.html);
}

async function open(source) {
  const reply = await openings.ask({ job: "text", ...source });
  if (reply) load(reply);
}

async function fillCatalog() {
  const { games = [] } = await ask({ job: "catalog" });
  for (const [kind, label] of Object.entries(KINDS)) {
    const own = games.filter((game) => game.kind === kind);
    const options = own.map(({ name, title }) => new Option(title.split(":")[0], name));
    if (own.length) byId("catalog").append(element("optgroup", { label }, ...options));
  }
}

function marks(words, className) {
  return [...words.matchAll(LINE)].map(([, line]) => {
    const mark = element("div", { className });
    mark.style.setProperty("--number", line);
    return mark;
  });
}

function select(line) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, own) => sum + own.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  text.scrollTop = (line - 3) * parseFloat(getComputedStyle(text).lineHeight);
}

function followScrolling() {
  for (const part of byId("gutter").children) part.style.translate = `0 ${-text.scrollTop}px`;
}
