// CodeMirror, set up for Python and in the page's colours.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--digit-4)" },
  { tag: tags.string, color: "var(--digit-2)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--digit-5)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--digit-1)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);
const LOOKS = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-scroller": { fontFamily: "inherit" },
  ".cm-gutters": { border: "none", background: "var(--wash)", color: "var(--quiet)" },
  ".at-fault": { background: "#ff000029" },
});

// To type over a selection, Chromium would copy its styles inline, which the page's policy forbids.
const TYPING_OVER = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const picked = /** @type {Partial<Document>} */ (view.root).getSelection?.();
    const range = picked?.rangeCount ? picked.getRangeAt(0) : null;
    if (event.inputType !== "insertText" || !event.data || !range || range.collapsed) return false;
    const from = view.posAtDOM(range.startContainer, range.startOffset);
    const to = view.posAtDOM(range.endContainer, range.endOffset);
    // Only the lines in sight are in the DOM, so the editor's own selection may reach further.
    const { main } = view.state.selection;
    if (main.empty) view.dispatch({ selection: { anchor: from, head: to } });
    const typed = { scrollIntoView: true, userEvent: "input.type" };
    view.dispatch(view.state.replaceSelection(event.data), typed);
    return true;
  },
});

export class CodeEditor {
  #view;
  #onChange;
  #label = new Compartment();
  #fault = new Compartment();
  #name = "";
  #hasFault = false;

  /**
   * @param {HTMLElement} host
   * @param {(code: string) => void} onChange
   */
  constructor(host, onChange) {
    this.#onChange = onChange;
    // The page's policy forbids style elements. In a shadow root, CodeMirror does without them.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ parent: root, root });
  }

  /** Other code, which Undo cannot turn back into the last. @param {string} doc */
  show(doc) {
    const extensions = [
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      history(),
      highlightSpecialChars(), // A link's code must hide nothing.
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      syntaxHighlighting(COLOURS),
      LOOKS,
      TYPING_OVER,
      this.#label.of(labelled(this.#name)),
      this.#fault.of([]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        // CodeMirror takes no new change while it is reporting one.
        queueMicrotask(() => {
          this.markLine(null);
          this.#onChange(state.doc.toString());
        });
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** @param {string} name */
  setLabel(name) {
    if (name === this.#name) return;
    this.#name = name;
    this.#view.dispatch({ effects: this.#label.reconfigure(labelled(name)) });
  }

  /** @param {number | null} number counted from 1 */
  markLine(number) {
    const { doc } = this.#view.state;
    const starts = number && number > 0 && number <= doc.lines ? [doc.line(number).from] : [];
    if (!(starts.length || this.#hasFault)) return;
    this.#hasFault = starts.length > 0;
    const marks = Decoration.set(
      starts.map((at) => Decoration.line({ class: "at-fault" }).range(at)),
    );
    this.#view.dispatch({ effects: this.#fault.reconfigure(EditorView.decorations.of(marks)) });
    // CodeMirror's own way would scroll the page too, away from the message.
    const { scrollDOM } = this.#view;
    for (const at of starts) {
      scrollDOM.scrollTop = this.#view.lineBlockAt(at).top - scrollDOM.clientHeight / 2;
    }
  }
}

/** @param {string} name */
const labelled = (name) => EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
