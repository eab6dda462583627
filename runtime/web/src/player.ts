import type { Effect } from "./effect.js";
import type { Instance } from "./instance.js";
import type { Renderer } from "./renderer.js";
import type { Color, Point, Size, Value } from "./types.js";
import { Viewpoint } from "./viewpoint.js";
import { type EffectEvent, World } from "./world.js";

/** The runtime's unit of time. Counting in it makes the updates add up exactly. */
const flicksPerSecond = 705_600_000;
const pauseBeforeLoop = 0.5;
const origin: Point = { x: 0, y: 0, z: 0 };

interface Take {
    world: World;
    instance: Instance;
    flicks: number;
    secondsFinished: number;
}

function framingOf({ info }: Effect): string {
    return JSON.stringify([
        info.dimensions,
        info.width,
        info.height,
        info.camera,
        info.cameraTarget,
    ]);
}

/** Shows one effect as `mote view` does, on a renderer that has a canvas of its own. */
export class Player {
    /** Whether an effect that has finished starts again after a moment. */
    loops = true;
    readonly #renderer: Renderer;
    readonly #seed: number | undefined;
    readonly #values = new Map<string, Value>();
    /** The instance takes these for set, so they must be made to follow a new default. */
    readonly #wasReset = new Set<string>();
    #effect: Effect;
    #viewpoint: Viewpoint;
    #size: Size;
    #position: Point = origin;
    /** Triggers, in order of time, and how many of them this take has fired. */
    #cues: { name: string; flicks: number }[] = [];
    #fired = 0;
    #take: Take;

    constructor(renderer: Renderer, effect: Effect, size: Size, seed?: number) {
        this.#renderer = renderer;
        this.#effect = effect;
        this.#seed = seed;
        this.#size = size;
        this.#viewpoint = new Viewpoint(effect, size);
        this.#take = this.#begin();
    }

    get effect(): Effect {
        return this.#effect;
    }

    get viewpoint(): Viewpoint {
        return this.#viewpoint;
    }

    get instance(): Instance {
        return this.#take.instance;
    }

    get position(): Point {
        return this.#position;
    }

    get time(): number {
        return this.#take.flicks / flicksPerSecond;
    }

    /** Lets time pass, and loops. */
    play(seconds: number): EffectEvent[] {
        const events = this.advanceTo(this.time + seconds);
        if (!this.instance.alive) this.#take.secondsFinished += seconds;
        if (this.loops && this.#take.secondsFinished > pauseBeforeLoop) this.rewind();
        return events;
    }

    advanceTo(seconds: number): EffectEvent[] {
        const take = this.#take;
        const end = Math.max(Math.round(seconds * flicksPerSecond), take.flicks);
        let events: EffectEvent[] = [];
        const updateTo = (flicks: number): void => {
            events = events.concat(take.world.update((flicks - take.flicks) / flicksPerSecond));
            take.flicks = flicks;
        };
        for (const cue of this.#cues.slice(this.#fired).filter((next) => next.flicks <= end)) {
            updateTo(cue.flicks);
            take.instance.trigger(cue.name);
            this.#fired += 1;
        }
        updateTo(end);
        return events;
    }

    /** Back to the start. The triggers will fire again when their moments come. */
    rewind(): void {
        this.#take.world.dispose();
        this.#take = this.#begin();
    }

    /** Back to the start, without them. */
    restart(): void {
        this.#cues = [];
        this.rewind();
    }

    set(parameter: string, value: Value): void {
        this.instance.set(parameter, value);
        this.#values.set(parameter, value);
        this.#wasReset.delete(parameter);
    }

    /** Back to its default. */
    reset(parameter: string): void {
        const usual = this.#effect.info.parameters.find(({ name }) => name === parameter)?.default;
        if (usual !== undefined) this.instance.set(parameter, usual);
        this.#values.delete(parameter);
        this.#wasReset.add(parameter);
    }

    trigger(name: string): void {
        this.instance.trigger(name);
        if (!this.instance.alive) return;
        this.#cues.splice(this.#fired, 0, { name, flicks: this.#take.flicks });
        this.#fired += 1;
    }

    move(position: Point): void {
        this.instance.move(position);
        this.#position = position;
    }

    /** Plays on as a new version of the effect, with those values and triggers that still fit. */
    replace(effect: Effect): void {
        const old = this.#effect;
        this.#take.world.reload(old, effect);
        this.#effect = effect;
        for (const [name, value] of this.#values) {
            const parameter = effect.info.parameters.find((other) => other.name === name);
            if (typeof parameter?.default !== typeof value) this.#values.delete(name);
        }
        for (const name of this.#wasReset) this.reset(name);
        const fits = (cue: { name: string }): boolean => effect.info.triggers.includes(cue.name);
        this.#fired = this.#cues.slice(0, this.#fired).filter(fits).length;
        this.#cues = this.#cues.filter(fits);
        if (framingOf(effect) !== framingOf(old)) this.reframe();
    }

    /** Forgets how the view and the effect were moved. */
    reframe(): void {
        this.#viewpoint.dispose();
        this.#viewpoint = new Viewpoint(this.#effect, this.#size);
        this.#position = origin;
        this.instance.teleport(this.#position);
    }

    resize(size: Size): void {
        this.#viewpoint.resize(size);
        this.#size = size;
    }

    draw(background: Color = this.#effect.info.background ?? "#000"): void {
        const { canvas } = this.#renderer.gl;
        if (canvas.width !== this.#size.width) canvas.width = this.#size.width;
        if (canvas.height !== this.#size.height) canvas.height = this.#size.height;
        this.#renderer.draw(this.#take.world, { viewpoint: this.#viewpoint, background });
    }

    dispose(): void {
        this.#take.world.dispose();
        this.#viewpoint.dispose();
    }

    #begin(): Take {
        const world = new World({ maxCatchUp: Number.POSITIVE_INFINITY });
        this.#renderer.simulate(world);
        const instance = world.spawn(this.#effect, {
            position: this.#position,
            seed: this.#seed ?? Math.floor(Math.random() * 2 ** 32),
            parameters: Object.fromEntries(this.#values),
        });
        this.#fired = 0;
        return { world, instance, flicks: 0, secondsFinished: 0 };
    }
}
