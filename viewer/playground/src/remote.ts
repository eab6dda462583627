// Calls into a worker, so that nothing that an effect asks for can freeze the page.

type Calls = Record<string, (...args: never[]) => unknown>;
type Request = { name: string; args: never[] };
type Reply = { result: unknown } | { failure: string; isFatal: boolean };

const longestCall = 20_000;
/** A call that has taken this long gives way to a newer version of the effect. */
const slowCall = 1500;

/** The worker was ended, and its state is gone. */
export class Ended extends Error {
    constructor(
        message: string,
        readonly wasReplaced = false,
    ) {
        super(message);
    }
}

/** In the worker. */
export function serve(calls: Calls): void {
    addEventListener("message", async ({ data }: MessageEvent<Request>) => {
        try {
            const result = await calls[data.name]?.(...data.args);
            const transfer = Object.values(result ?? {}).filter((x) => x instanceof ImageBitmap);
            postMessage({ result } satisfies Reply, { transfer });
        } catch (error) {
            const { message, code } = error as Error & { code?: string };
            postMessage({ failure: message, isFatal: code === "stopped" } satisfies Reply);
        }
    });
}

export type Caller<Api extends Calls> = <Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
) => Promise<Awaited<ReturnType<Api[Name]>>>;

/** Makes one call at a time. A worker that has been ended is replaced at the next. */
export class Remote<Api extends Calls> {
    readonly #script: URL;
    readonly #setUp: (call: Caller<Api>) => Promise<void>;
    #worker: Worker | undefined;
    #queue: Promise<unknown> = Promise.resolve();
    #hurry: (() => void) | undefined;

    /** `setUp` readies each new worker. It may take any time, since it downloads. */
    constructor(script: URL, setUp: (call: Caller<Api>) => Promise<void>) {
        this.#script = script;
        this.#setUp = setUp;
    }

    readonly call: Caller<Api> = (name, ...args) => {
        const answer = this.#queue.then(async () => {
            const worker = this.#worker ?? (await this.#start());
            return this.#ask(worker, { name, args }, true);
        });
        this.#queue = answer.catch(() => {});
        return answer as never;
    };

    /** Ends the present call if it proves slow. */
    hurry(): void {
        this.#hurry?.();
    }

    async #start(): Promise<Worker> {
        const worker = new Worker(this.#script, { type: "module" });
        try {
            await this.#setUp((name, ...args) => this.#ask(worker, { name, args }, false) as never);
        } catch (error) {
            worker.terminate();
            throw error;
        }
        this.#worker = worker;
        return worker;
    }

    #ask(worker: Worker, request: Request, isTimed: boolean): Promise<unknown> {
        const timers: number[] = [];
        const answer = new Promise((resolve, reject) => {
            const end = (cause: Ended): void => {
                worker.terminate();
                this.#worker = undefined;
                reject(cause);
            };
            worker.onerror = () => end(new Ended(`cannot run ${this.#script}`));
            worker.onmessage = ({ data }: MessageEvent<Reply>) => {
                if ("result" in data) resolve(data.result);
                else if (data.isFatal) end(new Ended(data.failure));
                else reject(new Error(data.failure));
            };
            worker.postMessage(request);
            if (!isTimed) return;
            const began = performance.now();
            const endAfter = (time: number, wasReplaced: boolean): void => {
                const cause = `it took more than ${time / 1000} seconds`;
                const left = began + time - performance.now();
                timers.push(setTimeout(() => end(new Ended(cause, wasReplaced)), left));
            };
            endAfter(longestCall, false);
            this.#hurry = () => endAfter(slowCall, true);
        });
        return answer.finally(() => {
            timers.forEach(clearTimeout);
            this.#hurry = undefined;
        });
    }
}
