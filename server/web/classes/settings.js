// A class's settings: its title, its teachers, and deleting it.
import { sendAfterAsking } from "../shared/confirm.js";
import { button, confirmed, field, form, input, Outcome, submit } from "../shared/controls.js";
import { faintLine, isolated, make, pane, redraw, row } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** @import {Classroom, Section} from "./classroom.js" */

/**
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function settings(classroom) {
  const { code } = classroom.facts;
  const list = make("ul", "lines");
  const removed = new Outcome();
  const erased = new Outcome();
  const name = input({ autocapitalize: "words" });

  async function refresh() {
    const reply = await classroom.read("class use");
    if (reply?.type !== "class") return;
    classroom.facts = reply;
    classroom.showTitle(reply.title);
    redraw(list, reply.teachers, () =>
      reply.teachers.map((teacher, i) =>
        make(
          "li",
          "spread",
          make("b", "", isolated(teacher)),
          i === 0
            ? make("span", "pill", t("page.settings.maker"))
            : button(t("page.settings.remove"), () => remove(teacher), "small"),
        ),
      ),
    );
  }

  /** @param {string} teacher */
  async function remove(teacher) {
    const question = {
      title: t("page.settings.removing.title", { name: teacher }),
      text: t("page.settings.removing.text"),
      yes: t("page.settings.removing.yes"),
    };
    if (!(await confirmed(question))) return;
    removed.showReply(await classroom.send("class teacher", teacher, "undo"));
    await refresh();
  }

  async function erase() {
    const { title } = classroom.facts;
    const labels = { title: t("page.settings.erasing.title", { title }), yes: t("page.settings.erasing.yes") };
    const reply = await sendAfterAsking({ do: "class delete", args: [code] }, labels);
    if (erased.showReply(reply)) location.replace("/class");
  }

  const add = form(
    async (outcome) => {
      removed.say();
      const labels = { title: t("page.settings.adding", { name: name.value }), yes: t("page.settings.add") };
      const reply = await sendAfterAsking({ do: "class teacher", args: [name.value], class: code }, labels);
      if (outcome.showReply(reply)) name.value = "";
      await refresh();
    },
    row(field(t("page.settings.teacher"), name), submit(t("page.settings.add"))),
  );
  const element = make(
    "div",
    "pair",
    pane(t("page.settings.title"), titleForm(classroom)),
    pane(t("page.settings.teachers"), faintLine(t("page.settings.about")), add, list, removed.element),
    classroom.facts.maker &&
      pane(
        t("page.settings.erase"),
        faintLine(t("page.settings.about_erase")),
        row(button(t("page.settings.erase"), erase, "danger")),
        erased.element,
      ),
  );
  return { element, refresh };
}

/** @param {Classroom} classroom */
function titleForm(classroom) {
  const title = input({ value: classroom.facts.title, maxlength: 120, autocapitalize: "sentences" });
  return form(
    async (outcome) => {
      outcome.showReply(await classroom.send("class title", title.value));
      await classroom.refresh();
    },
    row(field(t("heading.title"), title), submit(t("page.rename"))),
  );
}
