// The puzzles' pictures. Each is drawn once; puzzles.css poses it by its data-pose, and moves it between poses.
import { make, svg } from "../shared/dom.js";

/** @import {Child} from "../shared/dom.js" */

/**
 * @param {string} className
 * @param {string} d
 */
const path = (className, d) => svg("path", { class: className, d });

/**
 * @param {string} className
 * @param {...Child} children
 */
const group = (className, ...children) => svg("g", { class: className }, ...children);

/** Its poses are whole, nervous, broken and hatched. */
const egg = () =>
  svg(
    "svg",
    { class: "egg", viewBox: "4 0 52 60" },
    path("white", "M5 50c0-7 10-7 15-9s15-2 21 0 14 2 14 9-11 6-16 7-13 1-19 0-15 0-15-7z"),
    group(
      "yolk",
      path("", "M19 40a11 11 0 1 1 22 0 11 11 0 1 1-22 0"),
      path("dizzy", "M23 36l4 4m0-4l-4 4m10-4l4 4m0-4l-4 4m-6 5q3-3 6 0"),
      group("chick", path("eyes", "M25 39v.1m10-.1v.1"), path("beak", "M27 42h6l-3 4z")),
    ),
    path("shell bottom", "M12 35l6-4 6 5 6-5 6 5 6-5 6 4v3a18 18 0 0 1-36 0z"),
    path("shell top", "M12 35C13 22 20 6 30 6s17 16 18 29l-6-4-6 5-6-5-6 5-6-5z"),
    group(
      "whole",
      path("shell", "M12 38C12 24 19 6 30 6s18 18 18 32a18 18 0 0 1-36 0z"),
      path("eyes", "M24 33v1m12-1v1"),
      path("smile", "M25 41q5 5 10 0"),
      group(
        "worry",
        path("", "M24 44l3-2 3 2 3-2 3 2M20 28l6-3m14 3l-6-3"),
        path("sweat", "M45 14c5 7 3 10 0 10s-5-3 0-10z"),
      ),
    ),
  );

/** Its poses are sly and caught. */
const liar = () =>
  svg(
    "svg",
    { class: "fibber", viewBox: "4 0 72 60" },
    path("skin", "M8 35a22 22 0 1 1 44 0 22 22 0 1 1-44 0"),
    path("hat", "M10 24L16 2l30 15z"),
    path("white", "M20 30a5 5 0 1 1 10 0 5 5 0 1 1-10 0m14 0a5 5 0 1 1 10 0 5 5 0 1 1-10 0"),
    path("eyes", "M27 30v.1m14-.1v.1"),
    path("smile", "M20 44q7 8 17 3"),
    group(
      "worry",
      path("", "M25 49a3 3 0 1 1 6 0 3 3 0 1 1-6 0"),
      path("blush", "M15 40h4"),
      path("leaf", "M66 37q0-9 9-9 0 9-9 9z"),
    ),
    path("nose", "M34 39h40"),
  );

/**
 * A row of eggs, or else the liar.
 * @param {{eggs?: number}} rule
 */
export const puzzlePicture = ({ eggs }) =>
  make("span", { class: "cast", "aria-hidden": "true" }, ...(eggs ? Array.from({ length: eggs }, egg) : [liar()]));

/**
 * @param {Element} picture
 * @param {(figure: number) => string} poseOf
 */
export function pose(picture, poseOf) {
  [...picture.children].forEach((figure, i) => figure.setAttribute("data-pose", poseOf(i)));
  return picture;
}
