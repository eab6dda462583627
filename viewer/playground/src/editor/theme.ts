import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The markup is coloured at once. What is inside values follows, by its `Kind`. */
const markup = HighlightStyle.define([
    { tag: tags.tagName, color: "#ff9d6b" },
    { tag: tags.attributeName, color: "#9fb8e8" },
    { tag: tags.attributeValue, color: "#d9dce6" },
    { tag: [tags.angleBracket, tags.definitionOperator], color: "#767e94" },
    { tag: tags.comment, color: "#858da3", fontStyle: "italic" },
]);

const inks: Record<string, string> = {
    "number color": "#f2d388",
    "keyword image file": "#9bd8a0",
    "form function": "#c9a2ff",
    builtin: "#6fd3d8",
    "resource parameter variable emitter collider": "#ff9fc4",
};

const kinds = Object.entries(inks).flatMap(([names, color]) =>
    names.split(" ").map((kind) => [`.kind-${kind}, .kind-${kind} *`, { color }]),
);

const layout = EditorView.theme(
    {
        ...Object.fromEntries(kinds),
        "&": { height: "100%", fontSize: "13px" },
        "&.cm-focused": { outline: "none" },
        ".cm-scroller": { fontFamily: "var(--code)", lineHeight: "1.6" },
        ".cm-content": { padding: "10px 0 30vh" },
        // What wraps is indented.
        ".cm-line": { paddingLeft: "calc(6px + 8ch)", textIndent: "-8ch" },
        ".cm-gutters": { background: "var(--page)", border: "none", color: "#767e94" },
        ".cm-lineNumbers .cm-gutterElement": { padding: "0 10px 0 14px" },
        ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
        "&.cm-focused .cm-activeLine": { background: "#ffffff0a" },
        "&.cm-focused .cm-activeLineGutter": { color: "var(--accent)" },
        ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
        "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
            background: "#35406a",
        },
        ".cm-tooltip, .cm-panels": {
            border: "1px solid var(--hovered)",
            borderRadius: "8px",
            background: "#1d202a",
            boxShadow: "0 6px 24px #0009",
        },
        ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--code)", padding: "3px" },
        ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
            padding: "3px 8px",
            borderRadius: "5px",
        },
        ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "#35406a" },
        ".cm-completionDetail": { color: "var(--quiet)", fontStyle: "normal" },
        ".cm-tooltip.cm-completionInfo": { padding: "0" },
        ".help, .cm-diagnostic": {
            maxWidth: "min(440px, 88vw)",
            padding: "8px 11px",
            whiteSpace: "pre-wrap",
        },
        ".help": { maxHeight: "280px", overflowY: "auto" },
        ".help code": { color: "#f2d388", fontFamily: "var(--code)" },
        ".swatch": { width: "13px", height: "13px", marginRight: "3px", verticalAlign: "-2px" },
        ".swatch::-webkit-color-swatch-wrapper": { padding: "0" },
        ".swatch::-webkit-color-swatch": { border: "1px solid #fff5", borderRadius: "3px" },
    },
    { dark: true },
);

export const theme: Extension = [layout, syntaxHighlighting(markup)];
