// Completion and hover.
import {
    autocompletion,
    type Completion,
    type CompletionContext,
    type CompletionResult,
    pickedCompletion,
    startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type Tooltip } from "@codemirror/view";
import type { Completion as Offer } from "mote/compiler";
import { make } from "../dom.js";
import type { Tools } from "../tools.js";

/** Of Markdown, it shows code and bold type. */
function helpOf(markdown: string): HTMLElement {
    const parts = markdown.trim().split(/```\w*\n([\s\S]*?)\n```|`([^`]+)`|\*\*([^*]+)\*\*/);
    const shown = parts.flatMap((part: string | undefined, index): (Node | string)[] => {
        if (!part) return [];
        return [index % 4 === 0 ? part : make(index % 4 === 3 ? "b" : "code", {}, part)];
    });
    return make("div", { className: "help" }, ...shown);
}

function optionOf(offer: Offer): Completion {
    return {
        label: offer.label,
        detail: offer.detail,
        info: () => (offer.help ? helpOf(offer.help) : null),
        apply: (view, option) => {
            view.dispatch({
                changes: { ...offer.range, insert: offer.text },
                selection: { anchor: offer.range.from + offer.caret },
                annotations: pickedCompletion.of(option),
                userEvent: "input.complete",
            });
            if (offer.kind === "property" || offer.kind === "folder") startCompletion(view);
        },
    };
}

export function help(tools: Tools): Extension {
    const complete = async (context: CompletionContext): Promise<CompletionResult | null> => {
        if (!context.explicit && !context.matchBefore(/[A-Za-z<{/:]$|=["']$/)) return null;
        const { state, pos } = context;
        const offers = await tools
            .call("complete", `${state.doc}`, pos, tools.name)
            .catch(() => []);
        const first = offers[0];
        if (!first || !context.view?.hasFocus) return null;
        // An offer's range is of this very text, so any change asks again.
        return {
            from: Math.min(first.range.from, pos),
            options: offers.map(optionOf),
            map: () => null,
        };
    };
    const hover = hoverTooltip(
        async (view, place): Promise<Tooltip | null> => {
            const source = `${view.state.doc}`;
            const found = await tools.call("hover", source, place, tools.name).catch(() => {});
            if (!found) return null;
            const dom = helpOf(found.help);
            if (found.code) dom.prepend(make("code", {}, found.code), found.help ? "\n\n" : "");
            return { pos: found.range.from, end: found.range.to, create: () => ({ dom }) };
        },
        { hideOnChange: true },
    );
    return [autocompletion({ override: [complete], icons: false }), hover];
}
