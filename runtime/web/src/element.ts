// Importing this file defines <mote-effect>.
import { Effect } from "./effect.js";
import { Player } from "./player.js";
import { Renderer } from "./renderer.js";
import type { Size, Value } from "./types.js";
import type { EffectEvent } from "./world.js";

/** After a stall, or a stay in a hidden tab, no more seconds than these are played. */
const longestFrame = 0.1;
const longestSide = 4096;

/** A page may have only a few contexts, so all its elements draw in one. */
let renderer: Renderer | undefined;

function styleFor({ width, height }: Size): string {
    return `:host { display: inline-block; position: relative; contain: size; max-width: 100%;
                    contain-intrinsic-size: ${width}px ${height}px; aspect-ratio: ${width} / ${height} }
            :host([hidden]) { display: none }
            canvas { position: absolute; inset: 0; width: 100%; height: 100% }`;
}

/**
 * Plays the effect at `src`, and rests while it is off screen. It also has the attributes
 * `background`, `seed`, `paused` and `once`, and sends "load", "error", "effect" and "ended".
 * Its content is shown if it cannot play.
 */
export class MoteEffectElement extends HTMLElement {
    static readonly observedAttributes = ["src", "seed", "background", "paused"];

    readonly #canvas = document.createElement("canvas");
    readonly #sheet = new CSSStyleSheet();
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #sizes = new ResizeObserver(() => this.#wake());
    readonly #sight = new IntersectionObserver((entries) => {
        this.#isSeen = entries.at(-1)?.isIntersecting ?? false;
        this.#wake();
    });
    readonly #values = new Map<string, Value>();
    #triggers: string[] = [];
    #effect: Effect | undefined;
    #player: Player | undefined;
    #isSeen = false;
    #loads = 0;
    #frame = 0;
    #lastFrameAt: number | undefined;

    constructor() {
        super();
        this.#root.adoptedStyleSheets = [this.#sheet];
        this.#sheet.replaceSync(styleFor({ width: 300, height: 150 }));
    }

    get src(): string {
        return this.getAttribute("src") ?? "";
    }

    set src(address: string) {
        this.setAttribute("src", address);
    }

    get paused(): boolean {
        return this.hasAttribute("paused");
    }

    set paused(isPaused: boolean) {
        this.toggleAttribute("paused", isPaused);
    }

    /** Nothing until "load". */
    get player(): Player | undefined {
        return this.#player;
    }

    /** These two may be called before it has loaded. */
    set(parameter: string, value: Value): void {
        this.#player?.set(parameter, value);
        this.#values.set(parameter, value);
    }

    trigger(name: string): void {
        if (this.#player) this.#player.trigger(name);
        else this.#triggers.push(name);
    }

    restart(): void {
        this.#player?.restart();
        this.#wake();
    }

    connectedCallback(): void {
        this.#sizes.observe(this);
        this.#sight.observe(this);
        if (!this.#player) void this.#load();
    }

    disconnectedCallback(): void {
        this.#sizes.disconnect();
        this.#sight.disconnect();
        // It may only be on its way to another place.
        queueMicrotask(() => this.isConnected || this.#unload());
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
        if (old === value) return;
        if (name === "src" && old !== null) this.#values.clear();
        if (name === "src" || name === "seed" || !this.#player) void this.#load();
        else this.#wake();
    }

    #unload(): void {
        this.#loads += 1;
        renderer?.gl.canvas.removeEventListener("webglcontextrestored", this.#wake);
        this.#player?.dispose();
        this.#effect?.dispose();
        this.#player = this.#effect = undefined;
        this.#root.replaceChildren();
    }

    async #load(): Promise<void> {
        this.#unload();
        const load = this.#loads;
        await Promise.resolve(); // for the other attributes
        const source = this.src;
        if (load !== this.#loads || !source || !this.isConnected) return;
        try {
            const effect = await Effect.load(new URL(source, this.baseURI));
            if (load === this.#loads) this.#show(effect);
            else effect.dispose();
        } catch (error) {
            if (load === this.#loads) this.#fail(error);
        }
    }

    #show(effect: Effect): void {
        this.#effect = effect;
        renderer ??= new Renderer(new OffscreenCanvas(1, 1));
        renderer.gl.canvas.addEventListener("webglcontextrestored", this.#wake);
        this.#sheet.replaceSync(styleFor(effect.info));
        this.#root.replaceChildren(this.#canvas);
        const seed = this.getAttribute("seed");
        const size = this.clientWidth > 0 ? this.#size() : effect.info;
        this.#player = new Player(renderer, effect, size, seed === null ? undefined : Number(seed));
        for (const [name, value] of this.#values) this.#player.set(name, value);
        for (const name of this.#triggers.splice(0)) this.#player.trigger(name);
        this.#wake();
        this.dispatchEvent(new Event("load"));
    }

    #fail(error: unknown): void {
        this.#unload();
        this.#root.replaceChildren(document.createElement("slot"));
        const message = error instanceof Error ? error.message : String(error);
        if (this.dispatchEvent(new ErrorEvent("error", { error, message, cancelable: true })))
            console.error(error);
    }

    #size(): Size {
        const { clientWidth: width, clientHeight: height } = this;
        const scale = Math.min(devicePixelRatio, longestSide / Math.max(width, height));
        const pixels = (length: number): number => Math.max(Math.round(length * scale), 1);
        return { width: pixels(width), height: pixels(height) };
    }

    readonly #wake = (): void => {
        if (this.#frame !== 0) return;
        this.#lastFrameAt = undefined;
        this.#frame = requestAnimationFrame(this.#onFrame);
    };

    readonly #onFrame = (now: number): void => {
        this.#frame = 0;
        const player = this.#player;
        if (!player || !this.#isSeen) return;
        const isPaused = this.paused;
        const seconds = isPaused ? 0 : (now - (this.#lastFrameAt ?? now)) / 1000;
        this.#lastFrameAt = now;
        player.loops = !this.hasAttribute("once");
        let events: EffectEvent[];
        try {
            events = player.play(Math.min(seconds, longestFrame));
            this.#paint(player);
        } catch (error) {
            this.#fail(error);
            return;
        }
        if (!isPaused && (player.loops || player.instance.alive))
            this.#frame = requestAnimationFrame(this.#onFrame);
        for (const detail of events) {
            const type = detail.kind === "finished" ? "ended" : "effect";
            this.dispatchEvent(new CustomEvent(type, { detail }));
        }
    };

    #paint(player: Player): void {
        if (!renderer || renderer.gl.isContextLost()) return;
        const size = this.#size();
        player.resize(size);
        const background = this.getAttribute("background") ?? undefined;
        player.draw(background === "transparent" ? "#0000" : background);
        const picture = (renderer.gl.canvas as OffscreenCanvas).transferToImageBitmap();
        this.#canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    }
}

customElements.define("mote-effect", MoteEffectElement);

declare global {
    interface HTMLElementTagNameMap {
        "mote-effect": MoteEffectElement;
    }
}
