import { MoteError, nativeCodes } from "./errors.js";
import type { Memory } from "./memory.js";

const encoder = new TextEncoder();
/** In the order of `Js::Type`, from 1. */
const types = ["number", "boolean", "string", "object"];
const shapes: Record<number, string> = {
    3: "a vector, such as { x: 1, y: 2 }",
    4: "a quaternion",
    16: "a matrix of 16 numbers",
};

function describe(value: unknown): string {
    if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
    return value instanceof Object ? `this ${value.constructor.name}` : String(value);
}

function numbersOf(value: unknown, count: number): unknown[] {
    if (!(value instanceof Object)) return [];
    const { x, y, z, w, length } = value as Record<string, unknown>;
    const listed = typeof length === "number" && length <= count;
    const numbers = listed ? Array.from(value as ArrayLike<unknown>) : [x, y, z, w].slice(0, count);
    if (count === 3) numbers[2] ??= 0;
    return numbers;
}

/** What a module reads and makes during one call, by index. native/js.hpp is the other side. */
export class Values {
    #values: unknown[] = [];
    #labels = new Map<number, string>();
    /** The fields that have been asked for, of each object. */
    #asked = new Map<number, string[]>();
    #refusal: string | undefined;
    #taken: Uint8Array = new Uint8Array();
    readonly #literals = new Map<number, string>();
    readonly #memory: Memory;

    constructor(memory: Memory) {
        this.#memory = memory;
    }

    /** Gives the value whose index `call` returns. The arguments have those from 1. */
    during(name: string, args: unknown[], call: () => number): unknown {
        this.#values = [undefined, ...args];
        this.#refusal = undefined;
        const result = this.#values[call()];
        this.#values = [];
        this.#labels.clear();
        this.#asked.clear();
        if (this.#refusal === undefined) return result;
        return new MoteError("invalid-argument", `${name}: ${this.#refusal}`);
    }

    #hold(value: unknown): number {
        return value === undefined ? 0 : this.#values.push(value) - 1;
    }

    #literal(address: number): string {
        const text = this.#literals.get(address) ?? this.#memory.text(address);
        this.#literals.set(address, text);
        return text;
    }

    #refuse(index: number, wanted: string): 0 {
        const label = this.#labels.get(index) ?? "an argument";
        this.#refusal ??= `${label} must be ${wanted}, not ${describe(this.#values[index])}`;
        return 0;
    }

    #offer(index: number, bytes: Uint8Array | undefined, wanted: string): number {
        this.#taken = bytes ?? new Uint8Array();
        return bytes?.length ?? this.#refuse(index, wanted);
    }

    readonly imports = {
        js_from_number: (number: number): number => this.#hold(number),
        js_from_boolean: (boolean: number): number => this.#hold(boolean !== 0),
        js_from_text: (address: number, size: number): number =>
            this.#hold(this.#memory.text(address, size)),
        js_from_bytes: (address: number, size: number): number =>
            this.#hold(this.#memory.bytes.slice(address, address + size)),
        js_from_vector: (x: number, y: number, z: number): number => this.#hold({ x, y, z }),
        js_from_color: (color: number): number => {
            const levels = [0, 8, 16, 24].map((shift) => (color >>> shift) & 255);
            if (levels[3] === 255) levels.pop();
            return this.#hold(`#${levels.map((n) => n.toString(16).padStart(2, "0")).join("")}`);
        },
        js_from_error: (code: number, message: number): number =>
            this.#hold(new MoteError(nativeCodes[code] ?? "stopped", `${this.#values[message]}`)),
        js_new_object: (): number => this.#hold({}),
        js_new_list: (): number => this.#hold([]),
        js_set: (object: number, name: number, value: number): void => {
            Reflect.set(this.#values[object] as object, this.#literal(name), this.#values[value]);
        },
        js_append: (list: number, value: number): void => {
            (this.#values[list] as unknown[]).push(this.#values[value]);
        },

        js_type: (index: number): number => {
            const value = this.#values[index];
            return value == null ? 0 : types.indexOf(typeof value) + 1 || types.length;
        },
        js_get: (index: number, name: number): number => {
            const object = this.#values[index] ?? {};
            if (typeof object !== "object") return this.#refuse(index, "an object");
            const label = this.#literal(name);
            const field = this.#values.push(Reflect.get(object, label)) - 1;
            this.#labels.set(field, label);
            if (!this.#asked.get(index)?.push(label)) this.#asked.set(index, [label]);
            return field;
        },
        js_item: (list: number, place: number): number =>
            this.#hold((this.#values[list] as unknown[])[place]),
        js_size: (index: number): number => {
            const list = this.#values[index];
            return Array.isArray(list) ? list.length : this.#refuse(index, "an array");
        },
        js_to_boolean: (index: number): number => {
            const value = this.#values[index];
            return typeof value === "boolean" ? +value : this.#refuse(index, "true or false");
        },
        js_to_number: (index: number): number => {
            const value = this.#values[index];
            return typeof value === "number" ? value : this.#refuse(index, "a number");
        },
        js_to_whole: (index: number, least: number, most: number): number => {
            const value = this.#values[index] as number;
            if (Number.isInteger(value) && value >= least && value <= most) return value;
            return this.#refuse(index, `a whole number from ${least} to ${most}`);
        },
        js_to_color: (index: number): number => {
            const text = this.#values[index];
            if (
                typeof text !== "string" ||
                !/^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text)
            )
                return this.#refuse(index, 'a colour, such as "#ff8800"');
            const digits = text.length > 5 ? text.slice(1) : text.slice(1).replace(/./g, "$&$&");
            const pairs = digits.padEnd(8, "f").match(/../g) ?? [];
            return Number.parseInt(pairs.reverse().join(""), 16);
        },
        js_to_floats: (index: number, address: number, count: number): void => {
            const numbers = numbersOf(this.#values[index], count);
            if (numbers.filter((number) => typeof number === "number").length === count)
                this.#memory.floats.set(numbers as number[], address >> 2);
            else this.#refuse(index, shapes[count] ?? "numbers");
        },
        js_to_text: (index: number): number => {
            const text = this.#values[index];
            const bytes = typeof text === "string" ? encoder.encode(text) : undefined;
            return this.#offer(index, bytes, "a string");
        },
        js_to_bytes: (index: number): number => {
            const given = this.#values[index];
            const view = given instanceof ArrayBuffer ? new DataView(given) : given;
            const bytes = ArrayBuffer.isView(view)
                ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength)
                : undefined;
            return this.#offer(index, bytes, "an ArrayBuffer or a typed array");
        },
        js_take_bytes: (address: number): void => {
            this.#memory.bytes.set(this.#taken, address);
            this.#taken = new Uint8Array();
        },
        js_refuse: (index: number, wanted: number): number =>
            this.#refuse(index, `${this.#values[wanted]}`),
        js_refuse_other_fields: (index: number): void => {
            const known = this.#asked.get(index) ?? [];
            const other = Object.keys(this.#values[index] ?? {}).find(
                (key) => !known.includes(key),
            );
            if (other !== undefined)
                this.#refusal ??= `there is no option '${other}'; there are ${known.join(", ")}`;
        },
        js_is_refused: (): boolean => this.#refusal !== undefined,
    };
}
