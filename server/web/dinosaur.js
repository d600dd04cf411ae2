import { fill, make } from "./dom.js";

const beat = 220;

/**
 * Shows one scene, or plays a dance and stays on its last step.
 * @param {import("./protocol.js").Frame[]} frames
 */
export function dinosaur(frames) {
  const scene = make("pre", "scene");
  scene.role = "img";
  scene.ariaLabel = frames.length > 1 ? "A dinosaur in a crown, dancing among confetti" : "A dinosaur in costume, beside a volcano";
  /** @param {number} step */
  const draw = (step) => {
    fill(scene, ...frames[step].flatMap((row) => [...row.map((run) => make("span", run.ink ? `ink-${run.ink}` : "", run.text)), "\n"]));
    if (step + 1 < frames.length) setTimeout(draw, beat, step + 1);
  };
  draw(matchMedia("(prefers-reduced-motion: reduce)").matches ? frames.length - 1 : 0);
  return make("div", "theatre", scene);
}
