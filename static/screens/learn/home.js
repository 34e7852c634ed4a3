// The list that Learn opens on: the way onward, the puzzles, the lessons, and each skill.

import { drawPicture } from "../../board/picture.js";
import { onView, send } from "../../engine/engine.js";
import { dotted, t, words } from "../../i18n/i18n.js";
import { byId, make, onClick } from "../../ui/dom.js";

/** @import { CourseView, Tile } from "../../engine/app.js" */

export function connectCourse() {
  onClick("#rated, #run", ({ id }) => send("learn", id, ""));
  onView("mistakes", ([text, isLooking]) => {
    byId("own-mistakes").lastElementChild?.replaceChildren(words(text));
    byId("own-mistakes").ariaBusy = isLooking ? "true" : null;
  });
  onView("course", (course) => {
    const wasHidden = byId("learn-home").hidden;
    byId("learn-home").hidden = !course;
    if (!course) return;
    document.body.dataset.learn = "list";
    drawCourse(course);
    if (!wasHidden) return;
    byId(course.onward ? "next-lesson" : "rated").focus({ preventScroll: true });
    byId("learn-home").scrollTop = 0;
  });
}

/** @param {CourseView} course */
function drawCourse({ onward, rated, run, lessons, skills }) {
  byId("next-lesson").hidden = !onward;
  if (onward) {
    const verb = make("span", {}, make("i", { className: "icon play" }), dotted(onward.detail));
    const text = make("span", {}, verb, " ", make("strong", {}, words(onward.title)));
    byId("next-lesson").replaceChildren(framed(onward), text);
    byId("next-lesson").onclick = opener(onward);
  }
  byId("rated").lastElementChild?.replaceChildren(words(rated));
  byId("run").lastElementChild?.replaceChildren(words(run));
  const done = lessons.filter(({ share }) => share === 1).length;
  byId("lessons-taken").textContent = t("lessonsTaken", { done, total: lessons.length });
  byId("course-bar").replaceChildren(...lessons.map(bar));
  byId("lesson-list").replaceChildren(...lessons.map(lessonItem));
  byId("skill-list").replaceChildren(...skills.map(skillItem));
}

/** @type {(lesson: Tile, index: number, lessons: Tile[]) => HTMLElement} */
function lessonItem(lesson, index, lessons) {
  const title = make("strong", {}, words(lesson.title));
  const button = make("button", { onclick: opener(lesson) }, framed(lesson), title);
  const mark =
    lesson.share < 1 ? bar(lesson) : make("i", { className: "tick", ariaHidden: "true" });
  const said = make("span", { className: "unseen" }, dotted(lesson.detail));
  if (lesson.share) button.append(" ", said, mark);
  if (lesson.isNext) button.ariaCurrent = "step";
  button.style.setProperty("--depth", String(index / (lessons.length - 1)));
  return make("li", {}, button);
}

/** @param {Tile} skill */
function skillItem(skill) {
  const button = make(
    "button",
    { onclick: opener(skill) },
    make("strong", {}, words(skill.title)),
    skill.isNext ? make("mark", {}, t("yourWeakest")) : "",
    make("span", { className: "quiet" }, dotted(skill.detail)),
    bar(skill),
  );
  return make("li", {}, button);
}

const opener = (/** @type {Tile} */ tile) => () => send("learn", ...tile.opens);

/** The frame gives the picture's cells their size. @param {Tile} tile */
function framed({ picture }) {
  const element = make("span");
  element.dataset.picture = "";
  if (picture) drawPicture(element, picture.rows, picture.marks, picture.variant);
  return make("span", { className: "picture-frame" }, element);
}

/** @param {Tile} tile */
function bar({ share }) {
  const element = make("i", { className: "share-bar" });
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}
