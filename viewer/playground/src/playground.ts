import type { Compilation } from "mote/compiler";
import { download, find, make, messageOf, notify } from "./dom.js";
import { Editor } from "./editor/editor.js";
import { Ended } from "./remote.js";
import { Stage } from "./stage/stage.js";
import { Tools } from "./tools.js";
import {
    checkKinds,
    copiesOf,
    findEffect,
    openEffect,
    usageOf,
    withFiles,
} from "./work/dropped.js";
import { noteOpened, noteSaved } from "./work/reload.js";
import type { Store } from "./work/store.js";
import { type Attachment, sourceName, type Work } from "./work/work.js";

/** Milliseconds without typing, before the source is compiled. */
const typingPause = 120;

/** The open effect: it is saved and compiled at every change. */
export class Playground {
    work: Work = { name: "", source: "", files: [] };
    readonly #tools = new Tools();
    readonly #stage = new Stage();
    readonly editor = new Editor(this.#tools, () => this.#change({ source: this.editor.text }));
    readonly #store: Store | undefined;
    readonly #name = find("#name", HTMLInputElement);
    #revision = 0;
    #timer = 0;
    #compiling = Promise.resolve();
    /** The browser has not confirmed that it keeps the latest change. */
    #isUnsaved = false;
    #hasFailedToSave = false;

    constructor(store: Store | undefined) {
        this.#store = store;
        this.#name.addEventListener("change", () =>
            this.#change({ name: sourceName(this.#name.value) }),
        );
        addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
    }

    /** The one that was open stays in the store. `address` is what a reload opens. */
    open(work: Work, address = ""): void {
        const warning = `This browser could not save ${this.work.name}. Leave it all the same?`;
        if (this.#hasFailedToSave && !confirm(warning)) return;
        this.#isUnsaved = this.#hasFailedToSave = false;
        this.editor.open(work.source);
        this.work = { ...work, source: this.editor.text };
        noteOpened(work.key, address);
        notify("");
        this.#stage.clear();
        find("#saved", HTMLElement).textContent = work.key ? "Saved" : "";
        this.#showFiles();
        this.#compileSoon(0);
    }

    /** That version has been deleted from the store. */
    forget(key: string): void {
        if (this.work.key === key) find("#saved", HTMLElement).textContent = "Not saved";
    }

    /** In UTF-8, whatever it was when it was dropped. */
    downloadSource(): void {
        const declaration = /^(<\?xml[^>]*?encoding\s*=\s*["'])(?!utf-8)[^"']*/i;
        download(this.work.name, this.work.source.replace(declaration, "$1UTF-8"));
    }

    async take(files: readonly File[]): Promise<void> {
        const target = this.work;
        const effect = await findEffect(files, target);
        if (effect) {
            const others = files.filter((file) => file !== effect);
            const work = await openEffect(effect, others, this.#tools).finally(() =>
                this.#showFiles(),
            );
            this.open(work);
            if (this.work !== target) this.#change({});
            return;
        }
        checkKinds(files, target);
        const replaced = files.filter(({ name }) => target.files.some((old) => old.name === name));
        if (
            replaced.length > 0 &&
            !confirm(`Replace ${replaced.map(({ name }) => name).join(", ")}?`)
        )
            return;
        const added = await copiesOf(files);
        if (this.work !== target)
            throw new Error("Another effect was opened, so nothing was added.");
        this.#change({ files: withFiles(target.files, added) });
        const unused = files.filter(({ name }) => !this.work.source.includes(name));
        if (unused.length > 0)
            notify(
                `Added. To use it, write ${unused.map(({ name }) => usageOf(name)).join(" or ")}`,
            );
    }

    async downloadCompiled(): Promise<void> {
        const { source, name } = this.work;
        const { bytes } = await this.#tools.call("check", source, name);
        if (bytes) download(name.replace(/\.xml$/, ".mfx"), bytes);
        else notify("The source has an error, so there is no compiled effect yet.");
    }

    #change(change: Partial<Work>): void {
        Object.assign(this.work, change);
        if (change.files) this.#showFiles();
        this.#compileSoon(typingPause);
        void this.#save();
    }

    async #save(): Promise<void> {
        const revision = this.#revision;
        this.#isUnsaved = true;
        try {
            if (!this.#store) throw new Error("it keeps no data for this page");
            const saving = this.#store.save(this.work);
            noteSaved(this.work.key);
            await saving;
            if (revision === this.#revision) this.#isUnsaved = this.#hasFailedToSave = false;
        } catch (error) {
            if (!this.#hasFailedToSave)
                notify(
                    `This browser cannot save your work (${messageOf(error)}). Download it to keep it.`,
                );
            this.#hasFailedToSave = true;
        }
        if (revision === this.#revision)
            find("#saved", HTMLElement).textContent = this.#hasFailedToSave ? "Not saved" : "Saved";
    }

    #compileSoon(delay: number): void {
        this.#name.value = this.#tools.name = this.work.name;
        document.title = `${this.work.name} · Mote playground`;
        this.#revision += 1;
        this.#tools.hurry();
        clearTimeout(this.#timer);
        const revision = this.#revision;
        // One at a time, and none that has been overtaken while it waited.
        this.#timer = setTimeout(() => {
            this.#compiling = this.#compiling.then(() => this.#compile(revision));
        }, delay);
    }

    async #compile(revision: number): Promise<void> {
        if (revision !== this.#revision) return;
        const { source, name } = this.work;
        let compiled: Compilation;
        try {
            compiled = await this.#tools.call("check", source, name);
        } catch (error) {
            if (revision !== this.#revision || (error instanceof Ended && error.wasReplaced))
                return;
            this.#stage.fail(`This version cannot be compiled: ${messageOf(error)}.`);
            return;
        }
        if (revision !== this.#revision) return;
        this.editor.showProblems(compiled.diagnostics);
        if (compiled.bytes) this.#stage.show(compiled.bytes);
        else this.#stage.fail("The source has an error.");
        const marks = await this.#tools.call("marks", source, name).catch(() => {});
        if (marks && revision === this.#revision) this.editor.showMarks(marks);
    }

    #showFiles(): void {
        const { files } = this.work;
        const chipOf = (file: Attachment): HTMLElement => {
            const { name, content } = file;
            const button = (text: string, label: string, onclick: () => void): HTMLElement =>
                make("button", { ariaLabel: label, title: label, onclick }, text);
            const remove = (): void => {
                if (confirm(`Remove ${name}?`))
                    this.#change({ files: files.filter((other) => other !== file) });
            };
            return make(
                "li",
                {},
                button(name, `Write ${usageOf(name)}`, () => this.editor.insert(usageOf(name))),
                button("↓", `Download ${name}`, () => download(name, content)),
                button("×", `Remove ${name}`, remove),
            );
        };
        find("#files", HTMLElement).replaceChildren(...files.map(chipOf));
        this.#tools.setFiles(files).catch((error: unknown) => {
            if (!(error instanceof Ended)) notify(messageOf(error));
        });
    }
}
