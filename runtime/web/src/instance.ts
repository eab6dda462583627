import { MoteError } from "./errors.js";
import type { Color, Point, Quaternion, Value, Vector } from "./types.js";
import type { World } from "./world.js";

/** Names an instance in a saved game. */
export interface Handle {
    readonly slot: number;
    readonly generation: number;
}

export interface MoveOptions {
    /** Degrees. It turns the shorter way. */
    angle?: number;
    orientation?: Quaternion;
    /** What particles inherit, in place of the distance over the update. */
    velocity?: Vector;
}

/** Where a `HostEmitter`'s particles may be born, from the instance's place. */
export interface ShapePoint {
    position: Vector;
    normal?: Vector;
    color?: Color;
}

export interface Particle {
    emitter: number;
    id: number;
    age: number;
    life: number;
    position: Point;
    velocity: Point;
    width: number;
    height: number;
    rotation: number;
    color: Color;
}

/** One playing copy of an effect. Once it has finished, its methods do nothing. */
export class Instance {
    /** @internal */
    constructor(
        readonly world: World,
        readonly handle: Handle,
    ) {}

    get alive(): boolean {
        return this.world.call<boolean>("alive", this.handle);
    }

    /** Seconds since its spawn. */
    get time(): number | undefined {
        return this.world.call<number | undefined>("time", this.handle);
    }

    /** No more births, but the living finish. */
    stop(): void {
        this.#change("stop");
    }

    /** Resumes after `stop`. */
    start(): void {
        this.#change("start");
    }

    /** Gone now. */
    kill(): void {
        this.#change("kill");
    }

    /** Travels in a straight line over the next update, emitting along the way. */
    move(position: Vector, options?: MoveOptions): void {
        this.#change("move", position, options);
    }

    /** Jumps there now. A direction, here and below, is the way that the effect's +x points. */
    teleport(position: Vector, direction?: Vector): void {
        this.#change("teleport", position, direction);
    }

    /** A negative axis mirrors. */
    setScale(scale: Scale): void {
        this.#change("setScale", scaleOf(scale));
    }

    set(parameter: string, value: Value): void {
        this.#change("set", parameter, value);
    }

    /** Fires what has that `Trigger`; with a position, as if the instance stood there. */
    trigger(name: string, position?: Vector, direction?: Vector): void {
        this.#change("trigger", name, position, direction);
    }

    /** Gives births to the named emitter now, as if the instance stood there. */
    emit(emitter: string, count: number, position: Vector, direction?: Vector): void {
        this.#change("emit", emitter, count, position, direction);
    }

    setShape(emitter: string, points: readonly ShapePoint[]): void {
        this.#change("setShape", emitter, points);
    }

    /** Multiplies all of its colours, alpha included. */
    setTint(tint: Color): void {
        this.#change("setTint", tint);
    }

    setLayer(layer: number): void {
        this.#change("setLayer", layer);
    }

    /** What is hidden plays on. */
    setVisible(visible: boolean): void {
        this.#change("setVisible", visible);
    }

    setPaused(paused: boolean): void {
        this.#change("setPaused", paused);
    }

    setTimeScale(scale: number): void {
        this.#change("setTimeScale", scale);
    }

    /** Lets an endless instance that sends no events sleep while no draw looks at it. */
    setSleepsUnseen(sleeps: boolean): void {
        this.#change("setSleepsUnseen", sleeps);
    }

    /** Replays from the seed to so many seconds after the spawn. It sends no events. */
    seek(seconds: number): void {
        this.#change("seek", seconds);
    }

    /** Around its particles and their strips, if it has any. */
    bounds(): { min: Point; max: Point } | undefined {
        return this.world.call<{ min: Point; max: Point } | undefined>("bounds", this.handle);
    }

    /** For tools and tests: it is too slow for drawing. */
    particles(): Particle[] {
        return this.world.call<Particle[]>("particles", this.handle);
    }

    #change(name: string, ...args: unknown[]): void {
        try {
            this.world.call(name, this.handle, ...args);
        } catch (error) {
            if (!(error instanceof MoteError && error.code === "stale-handle")) throw error;
        }
    }
}

/** One number for every axis, or one for each. Without `z` that is 1. */
export type Scale = number | Vector;

/** @internal */
export function scaleOf(scale: Scale): Vector {
    if (typeof scale === "number") return [scale, scale, scale];
    if (Array.isArray(scale)) return scale.length === 2 ? [...scale, 1] : scale;
    const { x, y, z = 1 } = scale as Point;
    return { x, y, z };
}
