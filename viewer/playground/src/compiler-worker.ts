import {
    type Compilation,
    Compiler,
    type Completion,
    type Hover,
    type Import,
    type Marks,
} from "mote/compiler";
import { serve } from "./remote.js";

let compiler: Compiler;
let folder = new Map<string, Blob | string>();

const calls = {
    async start(): Promise<void> {
        compiler = await Compiler.load();
    },
    async setFolder(files: Map<string, Blob | string>): Promise<void> {
        for (const name of folder.keys()) compiler.removeFile(name);
        folder = new Map();
        for (const [name, file] of files) {
            compiler.setFile(name, typeof file === "string" ? file : await file.arrayBuffer());
            folder.set(name, file);
        }
    },
    check: (source: string, name: string): Compilation => compiler.check(source, name),
    complete: (source: string, place: number, name: string): Completion[] =>
        compiler.complete(source, place, name),
    hover: (source: string, place: number, name: string): Hover | undefined =>
        compiler.hover(source, place, name),
    marks: (source: string, name: string): Marks => compiler.marks(source, name),
    spell: (color: string): string => compiler.spell(color),
    format: (source: string): string | undefined => compiler.format(source),
    import: (file: string, name: string): Import => compiler.import(file, name),
    decode: async (file: Blob): Promise<string> => compiler.decode(await file.arrayBuffer()),
};

export type CompilerCalls = typeof calls;
serve(calls);
