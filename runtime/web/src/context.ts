const GL = globalThis.WebGL2RenderingContext;
const known = new WeakMap<WebGL2RenderingContext, Context>();

/** A WebGL context as OpenGL would show it, with a number for each object. */
export class Context {
    /** How often it has been lost. */
    losses = 0;
    /** The parameters of samplers, which the browser is slow to give back. */
    readonly samplers = new Map<number, Map<number, number>>();
    readonly #objects = new Map<number, object>();
    readonly #names = new Map<object, number>();
    readonly #parts = new Map<number, number[]>();
    #borrowed: number[] = [];
    #lastName = 0;

    private constructor(
        readonly gl: WebGL2RenderingContext,
        /** Nothing but Mote draws in it. */
        readonly isOwn: boolean,
    ) {
        const enableExtensions = (): void => void gl.getExtension("EXT_color_buffer_float");
        enableExtensions();
        gl.canvas.addEventListener("webglcontextrestored", enableExtensions);
        gl.canvas.addEventListener("webglcontextlost", (event: Event): void => {
            if (isOwn) event.preventDefault(); // which asks for it back
            this.losses += 1;
            for (const table of [this.#objects, this.#names, this.#parts, this.samplers])
                table.clear();
        });
    }

    static of(gl: WebGL2RenderingContext, isOwn: boolean): Context {
        const context = known.get(gl) ?? new Context(gl, isOwn);
        known.set(gl, context);
        return context;
    }

    /** The name goes when that of `whole` does. */
    add(object: object | null, whole?: number): number {
        if (object === null) return 0;
        do this.#lastName = (this.#lastName % 0x7fffffff) + 1;
        while (this.#objects.has(this.#lastName));
        this.#objects.set(this.#lastName, object);
        this.#names.set(object, this.#lastName);
        if (whole) this.#parts.set(whole, [...(this.#parts.get(whole) ?? []), this.#lastName]);
        return this.#lastName;
    }

    get(name: number): object | null {
        return this.#objects.get(name) ?? null;
    }

    remove(name: number): object | null {
        const object = this.get(name);
        for (const part of this.#parts.get(name) ?? []) this.remove(part);
        for (const table of [this.#objects, this.#parts, this.samplers]) table.delete(name);
        if (object) this.#names.delete(object);
        return object;
    }

    /** An object of the game's has a name until the end of `lend`. */
    nameOf(object: object): number {
        const name = this.#names.get(object);
        if (name !== undefined) return name;
        this.#borrowed.push(this.add(object));
        return this.#lastName;
    }

    /** Switches off what only WebGL does to uploads, for as long as `work` takes. */
    lend<Result>(work: () => Result): Result {
        const switches = [GL.UNPACK_FLIP_Y_WEBGL, GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter(
            (which) => !this.isOwn && this.gl.getParameter(which),
        );
        for (const which of switches) this.gl.pixelStorei(which, false);
        try {
            return work();
        } finally {
            for (const which of switches) this.gl.pixelStorei(which, true);
            for (const name of this.#borrowed) this.remove(name);
            this.#borrowed = [];
        }
    }
}
