import type { Context } from "./context.js";
import type { Source } from "./download.js";
import { MoteError } from "./errors.js";
import { Module } from "./module.js";
import { webglImports } from "./webgl.js";

let loading: Promise<void> | undefined;
let module: Module | undefined;
let current: Context | undefined;

/**
 * Loads the runtime, once. `Effect.load` does so too.
 * @param wasm Where player.wasm is, if not beside this file.
 */
export function init(wasm?: Source): Promise<void> {
    loading ??= Module.load(wasm ?? new URL("./player.wasm", import.meta.url), (memory) =>
        webglImports(memory, () => current as Context),
    ).then(
        (loaded) => {
            module = loaded;
        },
        (error: unknown) => {
            loading = undefined;
            throw error;
        },
    );
    return loading;
}

/** @internal */
export function call<Result = void>(name: string, ...args: unknown[]): Result {
    if (module) return module.call<Result>(name, ...args);
    throw new MoteError("not-loaded", "first await init(), or Effect.load()");
}

/** @internal With that context current. */
export function callIn<Result = void>(
    context: Context | undefined,
    name: string,
    ...args: unknown[]
): Result {
    if (!context) return call<Result>(name, ...args);
    current = context;
    try {
        return context.lend(() => call<Result>(name, ...args));
    } finally {
        current = undefined;
    }
}

interface Held {
    id: number;
    context?: Context | undefined;
}

function release({ id, context }: Held): void {
    if (!module?.hasStopped) callIn(context, "dispose", id);
}

const forgotten = new FinalizationRegistry(release);

/** Has memory inside the runtime. The garbage collector frees that in the end; `dispose` at once. */
export abstract class Owned {
    /** @internal Its calls need that context. */
    readonly held: Held;

    /** @internal */
    constructor(id: number, context?: Context) {
        this.held = { id, context };
        forgotten.register(this, this.held, this);
    }

    /** @internal */
    get id(): number {
        return this.held.id;
    }

    /** @internal With itself as the first argument. */
    call<Result = void>(name: string, ...args: unknown[]): Result {
        return callIn<Result>(this.held.context, name, this, ...args);
    }

    dispose(): void {
        if (forgotten.unregister(this)) release(this.held);
    }
}
