import { find, onClick } from "../dom.js";
import type { Command } from "./worker.js";

/** The slider holds all of an effect that ends within a page, or else the page with the playhead. */
const pageSeconds = 10;

/** Pausing, scrubbing and the background. */
export class Transport {
    isPaused = false;
    isScrubbing = false;
    /** Nothing for the effect's own. */
    background: string | undefined;
    readonly #button = find("#pause", HTMLButtonElement);
    readonly #slider = find("#time", HTMLInputElement);

    /** Without a command, `send` asks for a new picture. */
    constructor(send: (command?: Command) => void) {
        onClick("#pause", () => this.togglePause());
        onClick("#restart", () => send({ kind: "restart" }));
        this.#slider.addEventListener("input", () => {
            this.#setPaused(true);
            send({ kind: "seek", seconds: this.#slider.valueAsNumber });
        });
        this.#slider.addEventListener("pointerdown", () => {
            this.isScrubbing = true;
        });
        for (const type of ["pointerup", "pointercancel"]) {
            addEventListener(type, () => {
                this.isScrubbing = false;
            });
        }
        for (const choice of document.querySelectorAll<HTMLInputElement>("#backgrounds input")) {
            choice.style.setProperty("--swatch", choice.value);
            choice.checked = choice.defaultChecked;
            choice.addEventListener("change", () => {
                this.background = choice.value || undefined;
                send();
            });
        }
    }

    togglePause(): void {
        this.#setPaused(!this.isPaused);
    }

    play(): void {
        this.#setPaused(false);
    }

    show(time: number, length: number | undefined): void {
        const isShort = length !== undefined && length <= pageSeconds;
        const begin = isShort ? 0 : Math.max(Math.ceil(time / pageSeconds) - 1, 0) * pageSeconds;
        if (!this.isScrubbing) {
            this.#slider.min = `${begin}`;
            this.#slider.max = (isShort ? length : begin + pageSeconds).toFixed(2);
            this.#slider.valueAsNumber = time;
        }
        find("#clock", HTMLElement).textContent = `${time.toFixed(2)} s`;
    }

    #setPaused(isPaused: boolean): void {
        this.isPaused = isPaused;
        this.#button.ariaLabel = this.#button.title = isPaused ? "Play" : "Pause";
    }
}
