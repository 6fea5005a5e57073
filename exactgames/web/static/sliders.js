// A slider for each parameter, and for the discount factor. Their stops are exact, and come from
// the server. The box beside each takes any other value.

import { byId, element } from "./dom.js";
import { change, get, state } from "./state.js";

let sliders = [];
let drawn = "";
let shown = [[], null];

// `discounts` are the stops for δ, or null if the game is played once.
export function showSliders(parameters, discounts) {
  shown = [parameters, discounts];
  sliders = parameters.map((own) => ({ ...own, key: `at.${own.name}`, tick: "fixed" }));
  if (discounts) {
    sliders.push({ name: "δ", start: "1/2", stops: discounts, key: "discount", tick: "discounted" });
  }
  byId("values").hidden = !sliders.length;
  byId("fix-parameters").hidden = !parameters.length;
  byId("fix-discount").hidden = !discounts;
  if (drawn !== (drawn = sliders.map((own) => own.key).join())) {
    byId("sliders").replaceChildren(...sliders.map(draw));
  }
  sliders.forEach((slider, k) => follow(slider, byId("sliders").children[k]));
}

// An answer knows better stops than the preview did: it has those at which its cases meet.
export function improveStops(stops = {}) {
  for (const own of shown[0]) if (Object.hasOwn(stops, own.name)) own.stops = stops[own.name];
  showSliders(...shown);
}

// The fields of a request for the sliders that are in use.
export function sliderValues() {
  const used = (tick) => sliders.filter((own) => own.tick === tick && get(tick));
  return {
    at: used("fixed").map((own) => `${own.name}=${valueOf(own)}`).join("; "),
    discount: used("discounted").map(valueOf).join(""),
  };
}

function valueOf({ key, start }) {
  return state.get(key) ?? start;
}

function draw({ name, key, tick }, k) {
  const set = (value) => change({ [key]: value, [tick]: "on" }, key);
  const range = element("input", { type: "range", id: `slider-${k}` });
  const box = element("input", { type: "text", ariaLabel: `Value of ${name}` });
  range.oninput = () => set(sliders[k].stops[range.value]);
  box.oninput = () => set(box.value);
  const label = element("label", { htmlFor: range.id }, name);
  return element("div", { className: "slider" }, label, range, box);
}

function follow(slider, row) {
  const [, range, box] = row.children;
  const value = valueOf(slider);
  range.max = slider.stops.length - 1;
  if (box.value !== value) box.value = value;
  // Floating point only places the thumb.
  const roughly = (text) => text.split("/").map(Number).reduce((top, bottom) => top / bottom);
  const gaps = slider.stops.map((stop) => Math.abs(roughly(stop) - roughly(value)));
  if (!gaps.some(Number.isNaN)) range.value = gaps.indexOf(Math.min(...gaps));
  range.ariaValueText = value;
  row.classList.toggle("unused", !get(slider.tick));
}
