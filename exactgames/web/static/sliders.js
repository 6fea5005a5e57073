// A slider for each parameter, and for the discount factor. Their stops are exact, and come from
// the server. The box beside each takes any other value.

import { byId, element } from "./dom.js";
import { change, get, state } from "./state.js";

let sliders = [];
let drawn = "";

// `discounts` are the stops for δ, or null if the game is played once.
export function showSliders(parameters, discounts) {
  sliders = parameters.map((own) => ({ ...own, key: `at.${own.name}`, tick: "fixed" }));
  if (discounts) {
    sliders.push({ name: "δ", start: "1/2", stops: discounts, key: "discount", tick: "discounted" });
  }
  byId("values").hidden = !sliders.length;
  byId("fix-parameters").hidden = !parameters.length;
  byId("fix-discount").hidden = !discounts;
  if (drawn !== (drawn = JSON.stringify(sliders))) {
    byId("sliders").replaceChildren(...sliders.map(draw));
  }
  sliders.forEach((slider, k) => follow(slider, byId("sliders").children[k]));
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

function draw({ name, stops, key, tick }, k) {
  const set = (value) => change({ [key]: value, [tick]: "on" }, key);
  const range = element("input", { type: "range", id: `slider-${k}`, max: stops.length - 1 });
  const box = element("input", { type: "text", ariaLabel: `Value of ${name}` });
  range.oninput = () => set(stops[range.value]);
  box.oninput = () => set(box.value);
  const label = element("label", { htmlFor: range.id }, name);
  return element("div", { className: "slider" }, label, range, box);
}

function follow(slider, row) {
  const [, range, box] = row.children;
  const value = valueOf(slider);
  if (box.value !== value) box.value = value;
  // Floating point only places the thumb.
  const roughly = (text) => text.split("/").map(Number).reduce((top, bottom) => top / bottom);
  const gaps = slider.stops.map((stop) => Math.abs(roughly(stop) - roughly(value)));
  if (!gaps.some(Number.isNaN)) range.value = gaps.indexOf(Math.min(...gaps));
  range.ariaValueText = value;
  row.classList.toggle("unused", !get(slider.tick));
}
