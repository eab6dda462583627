import { bytesOf, isAddress, type Source } from "./download.js";
import { MoteError } from "./errors.js";
import { Memory } from "./memory.js";
import { Values } from "./values.js";

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    call_names(): number;
    call(which: number): number;
}

/** The part of WASI that the C library asks for. Nothing is read or printed. */
function systemImports(memory: Memory): WebAssembly.ModuleImports {
    const unsupported = (): number => 52;
    const zero = (...addresses: number[]): number => {
        for (const address of addresses) memory.words[address >> 2] = 0;
        return 0;
    };
    return {
        clock_time_get: (_clock: number, _precision: bigint, time: number): number =>
            zero(time, time + 4),
        environ_sizes_get: zero,
        environ_get: (): number => 0,
        fd_close: unsupported,
        fd_read: unsupported,
        fd_seek: unsupported,
        fd_write: unsupported,
        random_get: unsupported,
    };
}

async function compile(source: Source): Promise<WebAssembly.Module> {
    const bytes = await bytesOf(source);
    return WebAssembly.compile(bytes as BufferSource).catch((cause: unknown) => {
        const name = isAddress(source) ? source : "what was given";
        const advice = "A bundler may have left the file behind; pass its address";
        const message = `${name} is not WebAssembly that this browser can run. ${advice}`;
        throw new MoteError("unreadable", message, { cause });
    });
}

/** One of the two WebAssembly modules. */
export class Module {
    readonly #exports: Exports;
    readonly #values: Values;
    readonly #calls: Map<string, number>;
    #stopped: MoteError | undefined;

    private constructor(exports: Exports, values: Values) {
        this.#exports = exports;
        this.#values = values;
        const names = values.during("", [], exports.call_names) as string[];
        this.#calls = new Map(names.map((name, index) => [name, index]));
    }

    static async load(
        source: Source,
        moreImports?: (memory: Memory) => WebAssembly.ModuleImports,
    ): Promise<Module> {
        const memory = new Memory();
        const values = new Values(memory);
        const seeMemory = (): void => memory.see(exports.memory.buffer);
        const instance = await WebAssembly.instantiate(await compile(source), {
            env: {
                ...values.imports,
                ...moreImports?.(memory),
                emscripten_notify_memory_growth: seeMemory,
            },
            wasi_snapshot_preview1: systemImports(memory),
        });
        const exports = instance.exports as unknown as Exports;
        seeMemory();
        exports._initialize();
        return new Module(exports, values);
    }

    get hasStopped(): boolean {
        return this.#stopped !== undefined;
    }

    /** Runs the `Call` of that name, which checks the arguments' types. */
    call<Result = void>(name: string, ...args: unknown[]): Result {
        if (this.#stopped) throw this.#stopped;
        let result: unknown;
        try {
            const which = this.#calls.get(name) ?? Number.MAX_SAFE_INTEGER;
            result = this.#values.during(name, args, () => this.#exports.call(which));
        } catch (cause) {
            // Its state is half changed.
            const message = `Mote has stopped in ${name}, most likely for lack of memory`;
            this.#stopped = new MoteError("stopped", message, { cause });
            throw this.#stopped;
        }
        if (result instanceof MoteError) throw result;
        return result as Result;
    }
}
