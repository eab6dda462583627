// The colours of what is inside values, and the swatches before colours.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Marks } from "mote/compiler";
import { make } from "../dom.js";
import type { Tools } from "../tools.js";

class Swatch extends WidgetType {
    constructor(
        readonly color: string,
        readonly written: string,
        readonly tools: Tools,
    ) {
        super();
    }

    override eq(other: Swatch): boolean {
        return other.color === this.color && other.written === this.written;
    }

    override toDOM(view: EditorView): HTMLElement {
        const input = make("input", { type: "color", className: "swatch", tabIndex: -1 });
        input.ariaLabel = "Choose this colour";
        input.addEventListener("input", async () => {
            const insert = await this.tools.call("spell", input.value + input.dataset.alpha);
            const from = view.posAtDOM(input);
            const old = input.dataset.written ?? "";
            if (view.state.sliceDoc(from, from + old.length) !== old) return;
            input.dataset.written = insert;
            view.dispatch({ changes: { from, to: from + old.length, insert } });
        });
        this.updateDOM(input);
        return input;
    }

    /** The same element stays, so that its picker stays open. */
    override updateDOM(input: HTMLInputElement): boolean {
        input.value = this.color.slice(0, 7);
        input.dataset.alpha = this.color.slice(7);
        input.dataset.written = this.written;
        return true;
    }
}

const replacement = StateEffect.define<DecorationSet>();

export const marks = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (old, { effects, changes }) =>
        effects.find((effect) => effect.is(replacement))?.value ?? old.map(changes),
    provide: (field) => EditorView.decorations.from(field),
});

export function setMarks(
    { highlights, swatches }: Marks,
    source: string,
    tools: Tools,
): StateEffect<unknown> {
    const inks = highlights
        .filter(
            ({ range, kind }) => range.from < range.to && !["element", "property"].includes(kind),
        )
        .map(({ range, kind }) =>
            Decoration.mark({ class: `kind-${kind}` }).range(range.from, range.to),
        );
    const widgets = swatches.map(({ range, color }) =>
        Decoration.widget({
            widget: new Swatch(color, source.slice(range.from, range.to), tools),
            side: -1,
        }).range(range.from),
    );
    return replacement.of(Decoration.set([...inks, ...widgets], true));
}
