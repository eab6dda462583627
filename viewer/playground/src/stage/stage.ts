import type { EffectInfo, Size } from "mote";
import { find, messageOf } from "../dom.js";
import { Ended, Remote } from "../remote.js";
import { Controls } from "./controls.js";
import { followGestures } from "./gestures.js";
import { Transport } from "./transport.js";
import type { Command, Frame, StageCalls } from "./worker.js";

const longestFrame = 0.1;
/** Milliseconds. */
const longWait = 3000;
const longestSide = 2560;

const hasWebGl2 = (): boolean =>
    "OffscreenCanvas" in globalThis && new OffscreenCanvas(1, 1).getContext("webgl2") !== null;

const areEqual = (a: Uint8Array, b: Uint8Array): boolean =>
    a.length === b.length && a.every((byte, index) => byte === b[index]);

/** The picture, and all that acts on it. The effect plays in a worker. */
export class Stage {
    readonly #canvas = find("#picture", HTMLCanvasElement);
    readonly #message = find("#stage-message", HTMLElement);
    readonly #remote = new Remote<StageCalls>(new URL("stage/worker.js", import.meta.url), (call) =>
        call("start"),
    );
    readonly #send = (command?: Command): void => {
        if (command?.kind === "seek")
            this.#commands = this.#commands.filter((c) => c.kind !== "seek");
        if (command) this.#commands.push(command);
        this.#isStale = true;
    };
    readonly #transport = new Transport(this.#send);
    readonly #controls = new Controls(this.#send);
    #commands: Command[] = [];
    #isStale = false;
    /** The version that is to play next, the one that plays, and the last that drew a frame before it. */
    #next: Uint8Array | undefined;
    #playing: Uint8Array | undefined;
    #fallback: Uint8Array | undefined;
    #hasDrawn = false;
    #isNew = true;
    #info: EffectInfo | undefined;
    #trouble = "";
    #detail = "";
    readonly #canDraw = hasWebGl2();

    constructor() {
        followGestures(this.#canvas, {
            send: this.#send,
            size: () => this.#size(),
            is3d: () => this.#info?.dimensions === 3,
            togglePause: () => this.#transport.togglePause(),
        });
        new ResizeObserver(() => this.#send()).observe(this.#canvas);
        if (this.#canDraw) void this.#run();
        this.#explain();
    }

    /** What is shown next is another effect. */
    clear(): void {
        this.#remote.hurry();
        this.#next = this.#playing = this.#fallback = this.#info = undefined;
        this.#isNew = true;
        this.#trouble = this.#detail = "";
        this.#commands = [];
        this.#controls.clear();
        this.#transport.play();
        this.#canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
        find("#count", HTMLElement).replaceChildren();
        this.#explain();
    }

    show(bytes: Uint8Array): void {
        const latest = this.#next ?? this.#playing;
        if (!latest || !areEqual(bytes, latest)) {
            this.#next = bytes;
            this.#remote.hurry();
        }
        this.fail("");
    }

    /** Says why the last good version plays on. */
    fail(trouble: string): void {
        this.#trouble = trouble;
        this.#explain();
    }

    async #run(): Promise<never> {
        for (let last = performance.now(); ; ) {
            const now = await new Promise<number>(requestAnimationFrame);
            const seconds = Math.min(Math.max(now - last, 0) / 1000, longestFrame);
            last = now;
            const version = this.#next ?? this.#playing;
            const timer = setTimeout(() => this.#explain("This is taking a while…"), longWait);
            try {
                if (this.#next) await this.#load(this.#next);
                if (this.#playing === version && version) await this.#draw(seconds);
            } catch (error) {
                this.#recover(error, version);
            }
            clearTimeout(timer);
            this.#explain();
        }
    }

    async #load(bytes: Uint8Array): Promise<void> {
        if (this.#hasDrawn) this.#fallback = this.#playing;
        const isNew = this.#isNew;
        this.#playing = bytes;
        this.#next = undefined;
        this.#isNew = this.#hasDrawn = false;
        const { isPaused } = this.#transport;
        const info = await this.#remote.call("show", bytes, this.#size(), isNew, isPaused);
        if (this.#playing !== bytes) return;
        this.#info = info;
        this.#commands = this.#commands.filter((command) => !("name" in command));
        this.#controls.show(info);
        find("#hint", HTMLElement).textContent =
            `Drag or use the arrow keys to ${info.dimensions === 3 ? "orbit" : "move it"} · scroll to zoom`;
        this.#isStale = true;
    }

    async #draw(seconds: number): Promise<void> {
        const { isPaused, isScrubbing, background } = this.#transport;
        if (isPaused && !this.#isStale) return;
        this.#isStale = false;
        const version = this.#playing;
        const frame = await this.#remote.call("frame", {
            commands: this.#commands.splice(0),
            seconds: isPaused || isScrubbing ? undefined : seconds,
            size: this.#size(),
            background,
        });
        if (frame && this.#playing === version) this.#present(frame);
        else frame?.picture?.close();
    }

    #present({ picture, time, length, particles, isCatchingUp, isCoarse }: Frame): void {
        if (picture) this.#canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
        this.#hasDrawn ||= picture !== undefined;
        this.#isStale ||= picture === undefined;
        if (!this.#commands.some(({ kind }) => kind === "seek")) this.#transport.show(time, length);
        this.#canvas.ariaBusy = `${this.#isStale}`;
        this.#detail = isCoarse ? "This is slow to draw, so it is shown coarsely." : "";
        const count = `${particles.toLocaleString("en")} particle${particles === 1 ? "" : "s"}`;
        find("#count", HTMLElement).textContent = isCatchingUp ? "Catching up…" : count;
    }

    #recover(error: unknown, version: Uint8Array | undefined): void {
        this.#isNew = true;
        if (this.#playing !== version) return;
        this.#playing = undefined;
        this.#hasDrawn = false;
        if (this.#next || (error instanceof Ended && error.wasReplaced)) return;
        this.#trouble = `This version cannot be played: ${messageOf(error)}.`;
        this.#next = this.#fallback;
        this.#fallback = undefined;
    }

    #explain(detail: string = this.#detail): void {
        const hasVersion = (this.#next ?? this.#playing) !== undefined;
        const fault = this.#trouble;
        let text = fault && hasVersion ? `${fault} The last good version plays on.` : fault;
        text ||= this.#info ? detail : "Loading…";
        if (!this.#canDraw)
            text =
                "This browser gives no WebGL 2, so effects cannot be shown. You can still edit, check and download them.";
        if (this.#message.textContent !== text) this.#message.textContent = text;
    }

    #size(): Size {
        const { clientWidth: width, clientHeight: height } = this.#canvas;
        const scale = Math.min(devicePixelRatio, longestSide / Math.max(width, height, 1));
        const pixels = (length: number): number => Math.max(Math.round(length * scale), 1);
        return { width: pixels(width), height: pixels(height) };
    }
}
