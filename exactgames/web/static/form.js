// The controls: which are shown for this game and tab, and the request that they make.
// A control's name is its name in the state. After any dot comes its name in a request.

import { all, byId, control, element, setOptions } from "./dom.js";
import { showSliders, sliderValues } from "./sliders.js";
import { change, get, state } from "./state.js";
import { CLAIMS, CONCEPTS, FIELDS, METHODS } from "./words.js";

const TABS = ["answer", "steps", "check", "teacher"];
const QUESTIONS = { answer: "solve", steps: "explain", check: "check", mark: "check" };
const FOR_TABLES = ["equilibria", "rounds", "support", "denominator"];
const FOR_THE_PAGE = ["task", "claim"];

export function startForm() {
  // Added here so that the page arrives with one text area, the game's.
  const list = element("textarea", { name: "my.equilibria", rows: 4 });
  list.setAttribute("aria-describedby", "hint");
  byId("list-slot").replaceWith(list);
  addEventListener("input", ({ target }) => {
    if (!target.name) return;
    const value = target.type === "checkbox" && !target.checked ? "" : target.value;
    const isTyped = target.matches("textarea, input:not([type=checkbox], [type=radio])");
    const isUsual = value === usualValue(target);
    change({ [target.name]: isUsual ? null : value, checked: null }, isTyped ? target.name : null);
  });
  byId("question").onsubmit = (event) => {
    event.preventDefault();
    if (currentJob() === "check") change({ checked: "on" }, "checked");
  };
  const tabs = all("[role=tab]");
  tabs.forEach((tab, k) => {
    tab.onclick = () => change({ tab: k ? tab.dataset.tab : null });
    tab.onkeydown = (event) => {
      const to = { ArrowLeft: k - 1, ArrowRight: (k + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      // Only Enter opens a tab, so that passing over "Answer" gives nothing away.
      tabs.at(to).focus();
    };
  });
}

const currentTab = () => (TABS.includes(get("tab")) ? get("tab") : "answer");

export function currentJob() {
  if (currentTab() !== "teacher") return currentTab();
  return get("task") === "mark" ? "mark" : "make";
}

// Set the tabs and the controls from the state.
export function showState() {
  for (const tab of all("[role=tab]")) {
    const isOpen = tab.dataset.tab === currentTab();
    Object.assign(tab, { ariaSelected: String(isOpen), tabIndex: isOpen ? 0 : -1 });
    if (isOpen) byId("panel").setAttribute("aria-labelledby", tab.id);
  }
  all("main [name]").forEach(follow);
}

// Show the controls that apply. `preview` has no `choices` if there is no game to ask about.
export function arrange(preview) {
  const job = currentJob();
  const isFixed = get("fixed") && preview.choices_at_values;
  const choices = job === "make" ? null : isFixed || preview.choices;
  const isSolving = Boolean(choices) && (job === "answer" || job === "steps");
  const isOneGame = choices?.kind !== "question file";

  const repeats = isSolving ? choices.repeat : [];
  const repeat = menu("repeat", [
    ["", "Once"],
    ...(repeats.includes("repeat") ? [["forever", "For ever"]] : []),
    ...(repeats.includes("repeat --rounds") ? [["rounds", "For some rounds"]] : []),
  ]);
  show("rounds", repeat === "rounds");
  show("mixed", repeat === "rounds");
  show("strategy", repeat === "forever" && repeats.includes("repeat --row"));

  const concepts = (!repeat && choices?.concepts[QUESTIONS[job]]) || [];
  const concept = menu("concept", concepts.map((own) => [own, CONCEPTS[own]]));
  const methods = (job === "steps" && choices?.methods[concept]) || [];
  const named = (own) => [own, METHODS[own] ?? own[0].toUpperCase() + own.slice(1)];
  menu("method", [["", "As a teacher would"], ...methods.map(named)]);
  const which = (job === "answer" && choices?.which[concept]) || [];
  const ways = [["", "The usual answer"], ["pure", "Pure equilibria"], ["all", "All equilibria"]];
  menu("which", ways.filter(([own]) => !own || which.includes(own)));
  show("more", isSolving && job === "answer" && !repeat && isOneGame);
  show("edition", isSolving && job === "steps");
  arrangeClaim((job === "check" && choices?.claims[concept]) || {}, choices?.players ?? []);
  const isForever = repeat === "forever" || control("claim").value === "threshold";
  const isGiven = (name) => job === "mark" && isOneGame && get(name);
  show("cooperate", isForever || isGiven("cooperate"));
  show("punish", (isForever && choices.kind !== "continuous") || isGiven("punish"));

  byId("task").hidden = currentTab() !== "teacher";
  byId("make").hidden = job !== "make";
  byId("make-edition").hidden = !get("make.seed");
  for (const name of FOR_TABLES) show(`make.${name}`, get("make.sort") !== "tree");
  byId("mark").hidden = job !== "mark";
  show("mark.asks", isOneGame);
  byId("question").hidden = false; // so that its controls can be counted
  byId("question").hidden = !visibleControls().length;
  showSliders(choices ? preview.parameters : [], repeat ? preview.discounts[repeat] : null);
}

// What the visible controls say, as fields of a request.
export function chosen() {
  const asked = visibleControls().filter((own) => !FOR_THE_PAGE.includes(own.name));
  const given = asked.filter((own) => own.type !== "radio" || own.checked);
  const field = (own) => [own.name.split(".").pop(), own.type === "checkbox" ? own.checked : own.value];
  const implied = !byId("claim").hidden && control("claim").value === "pure count" && { pure: true };
  const fields = { ...Object.fromEntries(given.map(field)), ...sliderValues(), ...implied };
  if (control("concept").selectedIndex === 0) delete fields.concept;
  return fields;
}

// Marking names the keywords of `check`, as 'row' or "row: ". The form has labels for them.
export function withLabels(message, request) {
  if (request.job !== "check") return message;
  const given = Object.values(request).join(" ");
  const keyword = `(${Object.keys(FIELDS).join("|")})`;
  const named = new RegExp(`^${keyword}(?=: )|((?:, or|,)? as )?'${keyword}'`, "g");
  return message.replace(named, (words, place, as = "", quoted) => {
    const label = control(`my.${place ?? quoted}`).closest("label");
    // In quotes, it may be what the user typed.
    if (quoted && !as && new RegExp(`\\b${quoted}\\b`).test(given)) return words;
    if (label.hidden && as) return "";
    const name = (label.hidden && CLAIMS[quoted]?.[0]) || label.querySelector("span").textContent;
    return `${as.replace("as", "under")}“${name.replace(" (optional)", "")}”`;
  });
}

function arrangeClaim(claims, players) {
  const claim = menu("claim", Object.keys(claims).map((own) => [own, CLAIMS[own][0]]));
  byId("claim").hidden = !claim;
  if (!claim) return;
  const [, hint, labels] = CLAIMS[claim];
  const names = { ...players, all: players.join("; ") };
  for (const [keyword, usual] of Object.entries(FIELDS)) {
    const label = control(`my.${keyword}`).closest("label");
    const words = labels?.[keyword] ?? usual;
    label.hidden = !claims[claim].includes(keyword);
    label.querySelector("span").textContent = words.replace(/{(\w+)}/g, (_, key) => names[key]);
  }
  setOptions(control("my.player"), players.map((name) => [name, name]));
  follow(control("my.player"));
  const pieces = hint.split("`").map((piece, k) => (k % 2 ? element("code", {}, piece) : piece));
  byId("hint").replaceChildren(...pieces);
}

// Fill a menu, show it if there is anything to choose, and give its value.
function menu(name, pairs) {
  setOptions(control(name), pairs);
  follow(control(name));
  show(name, pairs.length > 1);
  return control(name).value;
}

function show(name, isShown) {
  control(name).closest("label").hidden = !isShown;
}

function visibleControls() {
  return all("[name]", byId("question")).filter((own) => !own.closest("[hidden]"));
}

function usualValue(own) {
  if (own.matches("select")) return own.options[0]?.value ?? "";
  return own.matches("[type=checkbox], [type=radio]") ? "" : own.defaultValue;
}

function follow(own) {
  const value = state.get(own.name) ?? usualValue(own);
  if (own.type === "checkbox") own.checked = Boolean(value);
  else if (own.type === "radio") own.checked = own.value === value;
  else if (own.value !== value) own.value = value;
  if (own.selectedIndex === -1) own.selectedIndex = 0;
}
