// The code editor. Its colours, indentation and completions all come from the core.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  completionKeymap,
  completionStatus,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentService, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, RangeSetBuilder } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { depth, tokens } from "life-core";
import type { Engine } from "./engine";
import { helpView } from "./outputs";
import type { Diagnostic, Start } from "./protocol";

const INDENT = "    ";
/** In the order of the core's kinds of token. */
const CLASSES = ["", "comment", "text", "number", "keyword"];

function colors(state: EditorState): DecorationSet {
  const [found, marks] = [tokens(state.doc.toString()), new RangeSetBuilder<Decoration>()];
  for (let index = 0, start = 0; index < found.length; index += 2) {
    const [className, end] = [CLASSES[found[index] ?? 0], start + (found[index + 1] ?? 0)];
    if (className) marks.add(start, end, Decoration.mark({ class: className }));
    start = end;
  }
  return marks.finish();
}

const indentation = indentService.of((context, position) => {
  const open = depth(context.state.sliceDoc(0, position));
  const closes = /^\s*[}\])]/.test(context.textAfterPos(position));
  return open === undefined ? null : Math.max(0, open - Number(closes)) * INDENT.length;
});

async function completions(engine: Engine, context: CompletionContext): Promise<CompletionResult | null> {
  if (!context.explicit && !context.matchBefore(/[\p{L})\]]\.\w*$|[\p{L}_]\w+$|\("$/u)) return null;
  const line = context.state.doc.lineAt(context.pos);
  // A row of a picture is no call of a method.
  if (/^[.O\s]+$/.test(line.text)) return null;
  const found = await engine.ask("complete", { typed: line.text.slice(0, context.pos - line.from) });
  if (!found) return null;
  const options = found.words.map(({ word, help }) => ({
    label: word,
    ...(help && { info: () => helpView(help) }),
  }));
  return { from: line.from + found.start, options, filter: false };
}

export interface Settings {
  /** By CodeMirror's names for them. */
  keys: Record<string, () => void>;
  onChange: () => void;
  isProse?: boolean;
}

function forCode(engine: Engine): Extension {
  return [
    lineNumbers(),
    bracketMatching(),
    indentation,
    indentUnit.of(INDENT),
    indentOnInput(),
    EditorState.languageData.of(() => [{ indentOnInput: /^\s*[}\])]$/, commentTokens: { line: "//" } }]),
    EditorView.decorations.compute(["doc"], colors),
    // Enter always makes a line, so that a finished word is never swapped for a longer one.
    autocompletion({
      override: [(context) => completions(engine, context)],
      icons: false,
      defaultKeymap: false,
    }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      // Its own Escape would be used up even by a list that has not appeared yet.
      { key: "Escape", run: (view) => completionStatus(view.state) === "active" && closeCompletion(view) },
      ...completionKeymap.filter(({ key }) => key !== "Enter" && key !== "Escape"),
    ]),
    placeholder('Try any code here, such as load("glider")'),
    EditorView.contentAttributes.of({ "aria-label": "Code editor", tabindex: "0" }),
  ];
}

const FOR_PROSE: Extension = [
  placeholder(
    "Write here. # starts a heading, **this** is bold, and ![a photo](photo.png) shows one of your Files.",
  ),
  EditorView.contentAttributes.of({ "aria-label": "Text editor", tabindex: "0", spellcheck: "true" }),
];

export class Editor {
  readonly view = new EditorView();
  private readonly extensions: Extension;

  constructor(engine: Engine, { keys, onChange, isProse }: Settings) {
    const own = Object.entries(keys).map(([key, act]) => ({
      key,
      run: (): boolean => {
        act();
        return true;
      },
    }));
    this.extensions = [
      isProse ? FOR_PROSE : forCode(engine),
      history(),
      EditorView.lineWrapping,
      keymap.of([...own, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** With a history of its own. */
  open({ text, selection: [anchor, head] }: Start): void {
    this.view.setState(
      EditorState.create({ doc: text, selection: { anchor, head }, extensions: this.extensions }),
    );
  }

  /** In a way that Ctrl-Z undoes. */
  replace(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
    this.view.focus();
  }

  /** Underlines those whose line is in the editor as it stands. */
  mark(diagnostics: Diagnostic[]): void {
    const { doc } = this.view.state;
    const marks = diagnostics.flatMap(({ place, message, isError }) => {
      if (!place || place.line > doc.lines) return [];
      const [line, [before, inside]] = [doc.line(place.line), place.parts];
      if (line.text.trimEnd() !== place.parts.join("").trimEnd()) return [];
      const from = line.from + before.length;
      return [
        {
          from,
          to: from + inside.length,
          message,
          severity: isError ? ("error" as const) : ("warning" as const),
        },
      ];
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }
}
