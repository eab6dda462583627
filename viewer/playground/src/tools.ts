import { samples } from "gallery";
import type { CompilerCalls } from "./compiler-worker.js";
import { Remote } from "./remote.js";

/** The compiler, in a worker. Its folder holds the gallery, and the open effect's files. */
export class Tools extends Remote<CompilerCalls> {
    /** Of the open effect's source. */
    name = "";
    #folder = new Map<string, Blob | string>();

    constructor() {
        super(new URL("compiler-worker.js", import.meta.url), async (call) => {
            await call("start");
            await call("setFolder", this.#folder);
        });
    }

    setFiles(files: readonly { name: string; content: Blob }[]): Promise<void> {
        this.#folder = new Map<string, Blob | string>([
            ...Object.entries(samples).map(([name, source]) => [`${name}.xml`, source] as const),
            ...files.map(({ name, content }) => [name, content] as const),
        ]);
        return this.call("setFolder", this.#folder);
    }
}
