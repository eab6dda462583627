import { samples } from "gallery";
import { find, make, onClick } from "./dom.js";
import type { Saved, Store } from "./work/store.js";

interface Choices {
    openSample(name: string): void;
    openSaved(saved: Saved): Promise<void>;
    deleted(key: string): void;
}

function cardOf(name: string, source: string, open: () => void): HTMLElement {
    const caption = /^<!--\s*([\s\S]*?[.!])\s/.exec(source)?.[1]?.replace(/\s+/g, " ") ?? "";
    const picture = make("img", { loading: "lazy", alt: "", src: `gallery/${name}.webp` });
    return make("li", {}, make("button", { title: caption, onclick: open }, picture, name));
}

/** The gallery's pictures, below the user's own work. */
export function setUpGallery(store: Store | undefined, choices: Choices): void {
    const dialog = find("#gallery", HTMLDialogElement);
    const closing = (act: () => unknown) => (): unknown => {
        dialog.close();
        return act();
    };
    const rowOf = (saved: Saved): HTMLElement => {
        const when = new Date(saved.savedAt).toLocaleString([], {
            dateStyle: "medium",
            timeStyle: "short",
        });
        const remove = async (): Promise<void> => {
            if (!confirm(`Delete ${saved.name}, of ${when}? This cannot be undone.`)) return;
            await store?.remove(saved.key);
            choices.deleted(saved.key);
            await listWorks();
            find("#gallery form button", HTMLElement).focus();
        };
        return make(
            "li",
            {},
            make(
                "button",
                { onclick: closing(() => choices.openSaved(saved)) },
                saved.name,
                make("small", {}, when),
            ),
            make(
                "button",
                { className: "quiet", ariaLabel: `Delete ${saved.name}`, onclick: remove },
                "Delete",
            ),
        );
    };
    const listWorks = async (): Promise<void> => {
        const works = (await store?.list()) ?? [];
        find("#works", HTMLElement).hidden = works.length === 0;
        find("#works ul", HTMLElement).replaceChildren(...works.map(rowOf));
    };

    find("#samples ul", HTMLElement).append(
        ...Object.entries(samples).map(([name, source]) =>
            cardOf(
                name,
                source,
                closing(() => choices.openSample(name)),
            ),
        ),
    );
    onClick("#open-gallery", async () => {
        await listWorks();
        dialog.showModal();
    });
}
