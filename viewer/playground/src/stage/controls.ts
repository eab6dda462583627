import type { EffectInfo, Parameter, Point } from "mote";
import { find, make } from "../dom.js";
import type { Command } from "./worker.js";

type Setting = Parameter["default"];

const mostControls = 200;
const shorten = (number: number): string => `${Number(number.toPrecision(6))}`;

function numberField(label: string, value: number, set: (value: number) => void): HTMLInputElement {
    const field = make("input", { type: "number", step: "any", value: shorten(value) });
    field.ariaLabel = label;
    field.oninput = () =>
        Number.isFinite(Math.fround(field.valueAsNumber)) && set(field.valueAsNumber);
    return field;
}

function numberInputs(parameter: Parameter, value: number, set: (value: number) => void): Node[] {
    const usual = parameter.default as number;
    const reach = 2 * Math.abs(usual) || 1;
    const min = parameter.min ?? (usual > 0 ? 0 : usual - reach);
    const max = parameter.max ?? Math.max(usual, min) + reach;
    const step = 10 ** Math.floor(Math.log10((max - min) / 100 || 1));
    const slider = make("input", {
        type: "range",
        min: `${min}`,
        max: `${max}`,
        step: shorten(step),
    });
    slider.ariaLabel = parameter.name;
    slider.valueAsNumber = value;
    const field = numberField(`${parameter.name}, as a number`, value, (typed) => {
        slider.valueAsNumber = typed;
        set(typed);
    });
    field.onchange = () => {
        const { min: least = -Infinity, max: most = Infinity } = parameter;
        if (field.value)
            field.value = shorten(Math.min(Math.max(field.valueAsNumber, least), most));
    };
    slider.oninput = () => {
        field.value = slider.value;
        set(slider.valueAsNumber);
    };
    return [slider, field];
}

function inputsOf(
    parameter: Parameter,
    value: Setting,
    axes: number,
    set: (value: Setting) => void,
): Node[] {
    if (typeof value === "number") return numberInputs(parameter, value, set);
    if (typeof value === "object") {
        const point: Point = { ...value };
        return (["x", "y", "z"] as const).slice(0, axes).map((axis) =>
            numberField(`${parameter.name} ${axis}`, point[axis], (number) => {
                point[axis] = number;
                set({ ...point });
            }),
        );
    }
    const input =
        typeof value === "boolean"
            ? make("input", { type: "checkbox", checked: value })
            : make("input", { type: "color", value: value.slice(0, 7) });
    input.ariaLabel = parameter.name;
    input.oninput = () =>
        set(typeof value === "boolean" ? input.checked : input.value + value.slice(7));
    return [input];
}

/** An input for each parameter, and a button for each trigger. */
export class Controls {
    readonly #panel = find("#controls", HTMLElement);
    readonly #send: (command: Command) => void;
    /** What the user has set, and the default that it overrules. */
    readonly #given = new Map<string, { value: Setting; overruled: string }>();
    #layout = "";

    constructor(send: (command: Command) => void) {
        this.#send = send;
    }

    clear(): void {
        this.#given.clear();
        this.#layout = "";
        this.#panel.replaceChildren();
    }

    /** A value that was set stays until the source gives its parameter another default. */
    show({ parameters, triggers, dimensions, isTopDown }: EffectInfo): void {
        for (const [name, { value, overruled }] of this.#given) {
            const usual = parameters.find((parameter) => parameter.name === name)?.default;
            if (usual === undefined) this.#given.delete(name);
            else if (JSON.stringify(usual) === overruled) this.#send({ kind: "set", name, value });
            else {
                this.#given.delete(name);
                this.#send({ kind: "reset", name });
            }
        }
        const axes = isTopDown ? 3 : dimensions;
        const layout = JSON.stringify([parameters, triggers, axes]);
        if (layout === this.#layout) return;
        this.#layout = layout;
        const rows = parameters
            .slice(0, mostControls)
            .map((parameter) => this.#rowOf(parameter, axes));
        const buttons = triggers
            .slice(0, mostControls)
            .map((name) =>
                make("button", { onclick: () => this.#send({ kind: "trigger", name }) }, name),
            );
        if (buttons.length > 0)
            rows.unshift(
                make("div", { className: "row triggers" }, make("span", {}, "Trigger"), ...buttons),
            );
        this.#panel.replaceChildren(...rows);
    }

    #rowOf(parameter: Parameter, axes: number): HTMLElement {
        const { name } = parameter;
        const set = (value: Setting): void => {
            this.#given.set(name, { value, overruled: JSON.stringify(parameter.default) });
            this.#send({ kind: "set", name, value });
        };
        const inputs = inputsOf(
            parameter,
            this.#given.get(name)?.value ?? parameter.default,
            axes,
            set,
        );
        return make("div", { className: "row" }, make("span", { title: name }, name), ...inputs);
    }
}
