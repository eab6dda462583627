import { find, onClick } from "./dom.js";
import { linkTo } from "./work/link.js";
import type { Work } from "./work/work.js";

export function setUpSharing(current: () => Work): void {
    const field = find("#link-text", HTMLInputElement);
    const copy = find("#copy", HTMLButtonElement);
    onClick("#share", async () => {
        const names = current().files.map(({ name }) => name);
        field.value = await linkTo(current());
        find("#link-note", HTMLElement).textContent =
            names.length > 0
                ? `This link holds the source, but not its files. Send them too: ${names.join(", ")}.`
                : "This link holds the whole source. Nothing is uploaded.";
        copy.textContent = "Copy";
        find("#link", HTMLDialogElement).showModal();
    });
    onClick("#copy", async () => {
        field.select();
        try {
            await navigator.clipboard.writeText(field.value);
            copy.textContent = "Copied";
        } catch {
            copy.textContent = "Copy it by hand";
        }
    });
}
