// A small table, edited cell by cell. The grid is a game file, which the server turns into text.

import { all, byId, element } from "./dom.js";
import { READING } from "./editor.js";
import { Latest } from "./server.js";
import { change, get, state } from "./state.js";

const LARGEST = 10;
const NO_PARAMETERS = { parameters: undefined, assumptions: undefined };
const BLANK = {
  format: "exactgames-game",
  version: 1,
  players: ["Row", "Column"],
  strategies: [["Up", "Down"], ["Left", "Right"]],
  payoffs: [0, 1].map(() => [["0", "0"], ["0", "0"]]),
};

const conversions = new Latest();
const zeroSum = byId("grid-zero-sum");
let offer = {}; // the latest preview, its text, and its table if the grid can hold that
let file = null; // the table in the grid, while that is open
let written = null; // the text that the grid is in step with
let refusal = null; // the server's reply, if it cannot read what the grid holds now
let refresh = () => {};

export function startGrid(refreshPage) {
  refresh = refreshPage;
  byId("use-grid").onclick = () => change({ grid: file ? null : "on" });
  zeroSum.onchange = () => edited(draw);
  for (const button of all("[data-grow]")) {
    button.onclick = () => edited(() => grow(...button.dataset.grow.split(",").map(Number)));
  }
}

export const gridRefusal = () => refusal;

// Follow a new preview. If only a button such as "Parameter x" was pressed, try the cells again.
export function offerGrid(preview) {
  if (preview !== offer.preview) follow(preview);
  if (Boolean(get("grid")) !== Boolean(file)) open(!file);
}

function follow(preview) {
  const text = get("game");
  offer = { preview, text, grid: text.trim() ? preview.grid : { file: BLANK } };
  byId("use-grid").disabled = !offer.grid && !file;
  if (file && refusal && written === text) convert();
  else if (file && (written !== text || READING.some(get))) open(true);
}

function open(isWanted) {
  conversions.drop();
  file = isWanted && offer.grid ? structuredClone(offer.grid.file) : null;
  if (!file) state.delete("grid"); // or it would spring open while a table is being typed
  [written, refusal] = [offer.text, null];
  Object.assign(byId("use-grid"), { ariaPressed: String(Boolean(file)), disabled: !offer.grid });
  byId("editor").hidden = Boolean(file);
  byId("grid").hidden = !file;
  zeroSum.checked = Boolean(offer.grid?.zero_sum);
  if (file) draw();
}

function grow(player, step) {
  const labels = file.strategies[player];
  if (labels.length + step < 1 || labels.length + step > LARGEST) return;
  const resize = (list, fresh) => (step > 0 ? list.push(fresh) : list.pop());
  resize(labels, `${"RC"[player]}${labels.length + 1}`);
  for (const table of file.payoffs) {
    if (player === 0) resize(table, file.strategies[1].map(() => "0"));
    else table.forEach((row) => resize(row, "0"));
  }
  draw();
}

function edited(edit) {
  edit();
  convert();
}

async function convert() {
  const payoffs = zeroSum.checked ? file.payoffs.slice(0, 1) : file.payoffs;
  // A parameter that has gone from the cells is left out, and so are assumptions about it.
  const cells = payoffs.flat(2).join(" ");
  const parameters = (file.parameters ?? []).filter((name) => cells.includes(name));
  const gone = (file.parameters ?? []).filter((name) => !parameters.includes(name));
  const assumptions = file.assumptions?.filter((own) => !gone.some((name) => own.includes(name)));
  const declared = parameters.length ? { parameters, assumptions } : NO_PARAMETERS;
  const game = JSON.stringify({ ...file, payoffs, ...declared });
  const reply = await conversions.ask({ job: "text", game, param: get("param") });
  if (!reply) return;
  refusal = reply.error ? reply : null;
  if (refusal) return refresh();
  file.parameters = [...gone, ...(reply.grid.file.parameters ?? [])];
  if (zeroSum.checked) file.payoffs[1] = reply.grid.file.payoffs[1];
  // The grid shows the game as it was read, so the settings for reading have done their work.
  written = reply.text;
  change({ ...Object.fromEntries(READING.map((name) => [name, null])), game: written }, "grid");
}

function draw() {
  const [rows, columns] = file.strategies;
  const cell = (properties, ...children) => element("td", properties, ...children);
  const player = (k) => field(file.players, k, `Name of player ${k + 1}`, "player");
  const payoffs = (i, j) =>
    file.payoffs.slice(0, zeroSum.checked ? 1 : 2).map((table, k) =>
      field(table[i], j, `Row ${i + 1}, column ${j + 1}, payoff of player ${k + 1}`),
    );
  const lines = [
    [cell({}), cell({ colSpan: columns.length, align: "center" }, player(1))],
    [
      cell({}, player(0)),
      ...columns.map((_, j) => cell({ align: "center" }, field(columns, j, `Name of column ${j + 1}`))),
    ],
    ...rows.map((_, i) => [
      cell({ align: "right" }, field(rows, i, `Name of row ${i + 1}`)),
      ...columns.map((_, j) => cell({ className: "cell" }, ...payoffs(i, j))),
    ]),
  ];
  byId("grid-table").replaceChildren(...lines.map((cells) => element("tr", {}, ...cells)));
}

// An input that edits `list[position]`, and is as wide as its text.
function field(list, position, ariaLabel, className = "") {
  const input = element("input", { value: list[position], ariaLabel, className, spellcheck: false });
  const fit = () => (input.style.width = `${Math.max(input.value.length, 2) + 2.5}ch`);
  input.onfocus = () => input.select();
  input.oninput = () => {
    fit();
    edited(() => (list[position] = input.value));
  };
  fit();
  return input;
}
