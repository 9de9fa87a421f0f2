// What each browser settles for itself: light or dark, the size of the type, and shortcuts.

/** @import { Nameplate } from "./shapes" */

export const CHOICES = {
  theme: { label: "Paper", among: ["As the device", "Light", "Dark"] },
  size: { label: "Text size", among: ["Usual", "Smaller", "Larger", "Largest"] },
  keys: { label: "Letters and digits as shortcuts", among: ["On", "Off"] },
};
/** @typedef {keyof typeof CHOICES} Look */

const root = document.documentElement;
/** @type {Partial<Record<Look, string>>} */
const unstored = {};

/** @param {Look} name */
export function look(name) {
  try {
    unstored[name] ??= localStorage.getItem(`newsies-solo ${name}`) ?? undefined;
  } catch {
    // Where storage is refused, a choice lasts as long as the page.
  }
  const { among } = CHOICES[name];
  return among.find((one) => one === unstored[name]) ?? among[0];
}

/** @param {Look} name @param {string} value */
export function chooseLook(name, value) {
  unstored[name] = value;
  applyLooks();
  try {
    localStorage.setItem(`newsies-solo ${name}`, value);
  } catch {
    // Likewise.
  }
}

export function applyLooks() {
  root.dataset.theme = look("theme");
  root.dataset.size = look("size");
}

/** @param {Nameplate} nameplate */
export function applyColors({ light, dark }) {
  for (const name of Object.keys(light)) {
    root.style.setProperty(`--${name}`, `light-dark(${light[name]}, ${dark[name]})`);
  }
}

/** @param {boolean} wanted */
export function applyMotion(wanted) {
  root.classList.toggle("moving", wanted);
}
