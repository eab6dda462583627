import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { xml } from "@codemirror/lang-xml";
import { indentOnInput } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
    drawSelection,
    EditorView,
    highlightActiveLine,
    highlightActiveLineGutter,
    highlightSpecialChars,
    keymap,
    lineNumbers,
} from "@codemirror/view";
import type { Diagnostic, Marks, Range } from "mote/compiler";
import { find, make, notify } from "../dom.js";
import type { Tools } from "../tools.js";
import { longestSource } from "../work/limits.js";
import { help } from "./help.js";
import { marks, setMarks } from "./marks.js";
import { theme } from "./theme.js";

const mostProblemsListed = 50;

const lengthLimit = EditorState.changeFilter.of(({ newDoc }) => {
    if (newDoc.length <= longestSource) return true;
    notify(`The source may have at most ${longestSource.toLocaleString("en")} characters.`);
    return false;
});

/** Over one that a completion has put there, too. */
const typeOverQuote = EditorView.inputHandler.of((view, from, to, text) => {
    const around = view.state.sliceDoc(Math.max(from - 1, 0), from + 1);
    if (text !== '"' || from !== to || !/^[^=]"$/.test(around)) return false;
    view.dispatch({ selection: { anchor: from + 1 } });
    return true;
});

/** The source, and the list of its problems. */
export class Editor {
    readonly #view = new EditorView({ parent: find("#editor", HTMLElement) });
    readonly #problems = find("#problems", HTMLElement);
    readonly #extensions: Extension;
    readonly #tools: Tools;

    constructor(tools: Tools, onEdit: () => void) {
        this.#tools = tools;
        this.#extensions = [
            [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), drawSelection()],
            [
                highlightSpecialChars(),
                history(),
                indentOnInput(),
                closeBrackets(),
                xml({ autoCloseTags: false }),
            ],
            [theme, EditorView.lineWrapping, marks, help(tools), lengthLimit, typeOverQuote],
            // Otherwise Tab leaves the editor, as it leaves any other control.
            keymap.of([{ key: "Tab", run: acceptCompletion }]),
            [closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap, lintKeymap].map(
                (keys) => keymap.of(keys),
            ),
            EditorView.contentAttributes.of({ "aria-label": "The effect's source" }),
            // A dropped file is the page's business.
            EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
            EditorView.updateListener.of((update) => update.docChanged && onEdit()),
        ];
    }

    get text(): string {
        return this.#view.state.doc.toString();
    }

    /** With a new history. */
    open(text: string): void {
        this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
        this.#view.scrollDOM.scrollTo(0, 0);
        this.#problems.replaceChildren();
    }

    insert(text: string): void {
        this.#view.dispatch(this.#view.state.replaceSelection(text));
        this.#view.focus();
    }

    async format(): Promise<void> {
        const before = this.text;
        const insert = await this.#tools.call("format", before);
        if (insert === undefined) notify("Only well-formed XML can be formatted.");
        else if (this.text === before && insert !== before)
            this.#view.dispatch({ changes: { from: 0, to: before.length, insert } });
    }

    /** These two must be of the present text. */
    showMarks(found: Marks): void {
        this.#view.dispatch({ effects: setMarks(found, this.text, this.#tools) });
    }

    showProblems(diagnostics: readonly Diagnostic[]): void {
        const inPlace = diagnostics.map(({ range, severity, message, fix }) => ({
            ...range,
            severity: severity === "note" ? ("info" as const) : severity,
            message: fix ? `${message}\n${fix}` : message,
        }));
        this.#view.dispatch(setDiagnostics(this.#view.state, inPlace));
        const listed = diagnostics.slice(0, mostProblemsListed);
        this.#problems.replaceChildren(...listed.map((diagnostic) => this.#rowOf(diagnostic)));
    }

    #rowOf({ file, line, severity, message, fix, range }: Diagnostic): HTMLElement {
        const place =
            line === 0 ? "" : file === this.#tools.name ? `, line ${line}` : `, ${file}:${line}`;
        const button = make(
            "button",
            { className: severity, onclick: () => this.#select(range) },
            make("b", {}, severity + place),
            message,
            make("small", {}, fix),
        );
        return make("li", {}, button);
    }

    #select({ from, to }: Range): void {
        if (to > this.#view.state.doc.length) return;
        this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
        this.#view.focus();
    }
}
