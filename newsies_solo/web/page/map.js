// A world's map, with its gazetteer beside it.

import { el, svg } from "./dom.js";
import { paragraphs } from "./typeset.js";

/** @import { Expanse, Landmark, TownPlan } from "./shapes" */

const WIDTH = 400;
const BUILT_UP = 0.1;

/** @param {number[]} at @returns {[number, number]} */
const point = ([x = 0, y = 0]) => [x * WIDTH, y * WIDTH];
/** @param {number[][]} points */
const through = (points) => `M${points.map((one) => point(one).join(" ")).join("L")}`;

/** Near an edge, it runs inward. @param {number[]} at @param {number} down @param {string} className @param {string} words */
function label(at, down, className, words) {
  const [x, y] = point(at);
  const half = words.length * 3.7;
  return svg(
    "text",
    { x: Math.max(half, Math.min(WIDTH - half, x)), y: y + down, class: className },
    words,
  );
}

/** @param {Expanse} one */
function expanse({ kind, along, across }) {
  return svg("path", { d: `${through(along)}h0`, class: kind, "stroke-width": across * WIDTH });
}

/** A name goes above its mark where another's would crowd it below. @param {Landmark} one @param {Landmark[]} all */
function landmark(one, all) {
  const [x, y] = point(one.at);
  const crowds = (/** @type {Landmark} */ other) => {
    const [across, down] = point(other.at);
    return other !== one && Math.abs(across - x) < 90 && down >= y && down - y < 30;
  };
  const mark = svg("circle", {
    cx: x,
    cy: y,
    r: one.is_here ? 6.5 : 4.5,
    class: one.is_open && "open",
  });
  return svg(
    "g",
    one.is_here ? "here" : "",
    mark,
    label(one.at, all.some(crowds) ? -10 : 19, "", one.name),
  );
}

function patterns() {
  /** @param {string} id @param {number} size @param {string} d */
  const pattern = (id, size, d) =>
    svg(
      "pattern",
      { id, width: size, height: size, patternUnits: "userSpaceOnUse" },
      svg("path", { d }),
    );
  return svg(
    "defs",
    "",
    pattern("built", 5, "M0 5L5 0"),
    pattern("water", 8, "M0 4q2-2 4 0t4 0"),
    pattern("woods", 12, "M3 8l3-7 3 7zM6 8v3"),
    pattern("peaks", 16, "M1 12l6-9 7 9"),
  );
}

/** @param {TownPlan} plan */
function ornaments({ compass, scale, scale_in_words, height }) {
  const [x, y] = point(compass);
  const [right, low] = [WIDTH * 0.95, height * WIDTH - 8];
  return [
    svg("path", { class: "needle", d: `M${x} ${y - 11}l4 11-4 11-4-11z` }),
    label(compass, -14, "named", "N"),
    svg("path", { class: "bar", d: `M${right} ${low - 4}v4h${-scale * WIDTH}v-4` }),
    label([0.95 - scale / 2, height], -13, "named", scale_in_words),
  ];
}

/** @param {TownPlan} plan */
export function mapPage(plan) {
  const { districts, terrain, track, title } = plan;
  const here = districts.find((one) => one.is_here)?.name;
  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${plan.height * WIDTH}`,
      role: "img",
      "aria-label": `${title}. You are at ${here}.`,
    },
    patterns(),
    districts.map(({ at }) =>
      expanse({ kind: "built", along: [at], across: 2 * BUILT_UP, name: "", name_at: at }),
    ),
    terrain.map((one) => expanse({ ...one, kind: `under-${one.kind}` })),
    terrain.map(expanse),
    ["rails", "sleepers"].map(
      (kind) => track.length > 0 && svg("path", { class: kind, d: `${through(track)}z` }),
    ),
    ornaments(plan),
    terrain.map((one) => one.name && label(one.name_at, 0, "named", one.name)),
    districts.map((one) => landmark(one, districts)),
  );
  const key = plan.railway && ` The track is the ${plan.railway}; ○ has no station.`;
  const caption = el("figcaption", "", el("b", "", `${title}.`), ` You are at ${here}.`, key);
  return el(
    "div",
    "atlas",
    el("figure", "", picture, caption),
    el("div", "leaf", paragraphs(plan.gazetteer)),
  );
}
