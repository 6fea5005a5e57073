// Small helps with elements. Text goes in as text; only `showDocument` takes the renderer's HTML.

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const control = (name) => document.querySelector(`[name="${name}"]`);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Give a menu these [value, words] pairs, unless it has them: a menu that is rebuilt closes.
export function setOptions(select, pairs) {
  const present = [...select.options].map((option) => [option.value, option.text]);
  if (JSON.stringify(present) !== JSON.stringify(pairs)) {
    select.replaceChildren(...pairs.map(([value, words]) => new Option(words, value)));
  }
}

// Before an element's contents are replaced: the keyboard stays there, and not at the page's top.
export function keepFocus(place) {
  if (!place.contains(document.activeElement)) return;
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

export function showDocument(place, html = "") {
  keepFocus(place);
  place.innerHTML = html;
  place.classList.remove("stale");
}
