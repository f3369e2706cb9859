/** The steps left after each move of a review, as a line chart. */

import { makeSvg } from "../site/dom.js";
import { gettext } from "../site/translation.js";

/** @import { LadderReview } from "./review.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 120, 28, 10, 30, 10];

/**
 * @param {LadderReview} ladder
 * @param {number} current
 * @param {(index: number) => void} choose
 */
export function chart({ steps, turning_point }, current, choose) {
  const highest = Math.max(1, ...steps.map((step) => step.steps_left ?? 0));
  const top = highest + Number(steps.some((step) => step.steps_left === null));
  const stride = (WIDTH - LEFT - RIGHT) / Math.max(1, steps.length - 1);
  /** @param {number} index */
  const x = (index) => LEFT + stride * index;
  /** @param {number | null} left Null, for no route, is drawn above the rest. */
  const y = (left) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * (left ?? top)) / top;

  const levels = Array.from({ length: top + 1 }, (_, level) => level).filter((level) => (top - level) % Math.ceil(top / 6) === 0);
  const grid = levels.flatMap((level) => [
    makeSvg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(level), y2: y(level) }),
    makeSvg("text", { x: 8, y: y(level) + 4 }, level > highest ? "∞" : String(level)),
  ]);
  const turn =
    turning_point === null
      ? []
      : [
          makeSvg("line", { class: "turn", x1: x(turning_point), x2: x(turning_point), y1: 14, y2: HEIGHT - BOTTOM }),
          makeSvg("text", { class: "flag", x: Math.min(Math.max(x(turning_point), 40), WIDTH - 36), y: 10 }, gettext("Turning point")),
        ];
  const size = Math.min(5, Math.max(2, stride / 2.5));
  const points = steps.map((step, index) => {
    const point = makeSvg(
      "g",
      { class: "point", "data-seat": step.seat, transform: `translate(${x(index)} ${y(step.steps_left)})` },
      makeSvg("rect", { x: -14, y: -14, width: 28, height: 28 }),
      step.seat === 2 ? makeSvg("path", { d: "M0-6 6 0 0 6-6 0z", transform: `scale(${size / 5})` }) : makeSvg("circle", { r: size }),
      step.mistake && makeSvg("text", { class: "flag", x: 9, y: -7 }, "?"),
      index === current && makeSvg("circle", { class: "ring", r: 9 }),
    );
    point.addEventListener("click", () => choose(index));
    return point;
  });
  const numbers = steps.map((step) => step.steps_left ?? gettext("no route")).join(", ");
  const label = gettext("Steps left: %(numbers)s", { numbers });
  return makeSvg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...grid,
    ...turn,
    makeSvg("polyline", { points: steps.map((step, index) => `${x(index)},${y(step.steps_left)}`).join(" ") }),
    ...points,
  );
}
