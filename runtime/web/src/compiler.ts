import type { Source } from "./download.js";
import { MoteError } from "./errors.js";
import { Module } from "./module.js";
import type { Bytes, Color } from "./types.js";

/** Places in a string, as JavaScript counts them. */
export interface Range {
    from: number;
    to: number;
}

export interface Diagnostic {
    severity: "note" | "warning" | "error";
    code: string;
    message: string;
    /** What to do about it. It may be empty. */
    fix: string;
    file: string;
    /** Both count from 1, and are 0 when the whole file is meant. */
    line: number;
    column: number;
    /** In the source that was given. Of a fault in an included file, it is the include. */
    range: Range;
    /** All of it, as `mote check` prints it. */
    text: string;
}

export interface Compilation {
    /** A .mfx file, unless there was an error. */
    bytes: Uint8Array<ArrayBuffer> | undefined;
    diagnostics: Diagnostic[];
    /** All that were read or looked for, the source first. */
    files: string[];
}

export interface Import {
    source: string;
    /** PNG files that the source names, and that were inside the original. */
    images: { name: string; bytes: Uint8Array<ArrayBuffer> }[];
    diagnostics: Diagnostic[];
}

export type Kind =
    | "element"
    | "property"
    | "keyword"
    | "form"
    | "function"
    | "builtin"
    | "resource"
    | "parameter"
    | "variable"
    | "emitter"
    | "collider"
    | "image"
    | "color"
    | "number"
    | "operator"
    | "file"
    | "folder";

export interface Completion {
    label: string;
    kind: Kind;
    detail: string;
    /** Markdown. */
    help: string;
    /** `text` replaces the range, and the caret goes to that place within it. */
    range: Range;
    text: string;
    caret: number;
}

export interface Hover {
    range: Range;
    /** The author's own declaration, if it has one. */
    code: string;
    /** Markdown. */
    help: string;
}

export interface Marks {
    highlights: { range: Range; kind: Kind }[];
    swatches: { range: Range; color: Color }[];
}

export class CompileError extends MoteError {
    override name = "CompileError";

    constructor(readonly diagnostics: readonly Diagnostic[]) {
        const errors = diagnostics.filter((diagnostic) => diagnostic.severity === "error");
        super("bad-source", errors.map((error) => error.text.trimEnd()).join("\n"));
    }
}

const unnamed = "effect.xml";

/** Mote's compiler, with a folder of its own in memory. It reads nothing else. */
export class Compiler {
    readonly #module: Module;

    private constructor(module: Module) {
        this.#module = module;
    }

    /** @param wasm Where compiler.wasm is, if not beside this file. */
    static async load(wasm?: Source): Promise<Compiler> {
        return new Compiler(await Module.load(wasm ?? new URL("./compiler.wasm", import.meta.url)));
    }

    /** Puts an image, a mesh, a font or another source into the folder. */
    setFile(name: string, content: Bytes | string): void {
        const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
        this.#module.call("setFile", name, bytes);
    }

    removeFile(name: string): void {
        this.#module.call("setFile", name);
    }

    /** The bytes that `mote compile` gives for a file of that name. Throws a `CompileError`. */
    compile(source: string, name: string = unnamed): Uint8Array<ArrayBuffer> {
        const { bytes, diagnostics } = this.check(source, name);
        if (bytes) return bytes;
        throw new CompileError(diagnostics);
    }

    /** Compiles, and gives the errors and warnings in place of throwing. */
    check(source: string, name: string = unnamed): Compilation {
        return this.#module.call<Compilation>("compile", source, name);
    }

    /** Turns a pex, plist or WPF file of the folder into source. Throws a `CompileError`. */
    import(file: string, name: string = unnamed): Import {
        const imported = this.#module.call<Import>("import", file, name);
        if (imported.source) return imported;
        throw new CompileError(imported.diagnostics);
    }

    /** The text of a source file, in any encoding that the compiler reads. */
    decode(bytes: Bytes): string {
        return this.#module.call<string>("decode", bytes);
    }

    /** For editors, like all that follow. They take any text, however half-written. */
    complete(source: string, place: number, name: string = unnamed): Completion[] {
        return this.#module.call<Completion[]>("complete", source, name, place);
    }

    hover(source: string, place: number, name: string = unnamed): Hover | undefined {
        return this.#module.call<Hover | undefined>("hover", source, name, place);
    }

    marks(source: string, name: string = unnamed): Marks {
        return this.#module.call<Marks>("marks", source, name);
    }

    /** As source writes it, with the alpha first. */
    spell(color: Color): string {
        return this.#module.call<string>("spell", color);
    }

    /** As `mote format` does. Nothing if it is not well-formed XML. */
    format(source: string): string | undefined {
        return this.#module.call<string | undefined>("format", source);
    }
}
