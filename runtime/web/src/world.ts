import type { Effect } from "./effect.js";
import { type Handle, Instance, type Scale, scaleOf } from "./instance.js";
import { call, Owned } from "./runtime.js";
import type { Bytes, Color, Point, Quaternion, Value, Vector } from "./types.js";

export interface WorldOptions {
    /** Seconds (10). Where time cannot be skipped, one update simulates at most this much. */
    maxCatchUp?: number;
    /** In the whole world (16,000,000). */
    maxParticles?: number;
    /** These two are the terms of a 2D game. */
    yUp?: boolean;
    unitsPerPixel?: number;
}

export interface SpawnOptions {
    position?: Vector;
    /** Degrees from +x towards +y; in 3D about y, from +x towards -z. */
    angle?: number;
    orientation?: Quaternion;
    scale?: Scale;
    /** What the first particles may inherit. */
    velocity?: Vector;
    /** A whole number. Without one, each spawn differs. */
    seed?: number;
    parameters?: Readonly<Record<string, Value>>;
    layer?: number;
    /** For `maxParticles`. */
    priority?: number;
    /** Instances of one group are paused and slowed together. */
    group?: number;
    /** It stays, even with nothing left to play, until it is stopped. */
    persistent?: boolean;
    tint?: Color;
}

export interface EffectEvent {
    /** Each instance sends exactly one "finished", however it ends. */
    kind: "authored" | "finished";
    instance: Instance;
    name: string;
    /** Seconds on the instance's clock. */
    time: number;
    position: Point;
    velocity: Point;
    /** Of the surface that was hit. */
    normal: Point;
    value: number;
}

export interface Light {
    /** The way that it shines. Unless given, it comes from the viewer's upper left. */
    direction?: Vector;
    /** Red, green and blue, which multiply a particle's. */
    color?: Vector;
    ambient?: Vector;
}

export interface Statistics {
    instances: number;
    particles: number;
    /** Those of them that live on the graphics card. */
    gpuParticles: number;
    droppedBirths: number;
    droppedSeconds: number;
}

type SentEvent = Omit<EffectEvent, "instance"> & { handle: Handle };

const keyOf = (handle: Handle): string => `${handle.slot} ${handle.generation}`;

/** The place where effects play. */
export class World extends Owned {
    readonly #instances = new Map<string, Instance>();

    constructor(options?: WorldOptions) {
        super(call<number>("newWorld", options));
    }

    /** The instance goes away by itself once it has finished. */
    spawn(effect: Effect, options: SpawnOptions = {}): Instance {
        const parameters = Object.entries(options.parameters ?? {});
        const scale = scaleOf(options.scale ?? 1);
        return this.instance(this.call<Handle>("spawn", effect, { ...options, parameters, scale }));
    }

    /** The same object for as long as it plays. */
    instance(handle: Handle): Instance {
        const instance = this.#instances.get(keyOf(handle)) ?? new Instance(this, handle);
        if (instance.alive) this.#instances.set(keyOf(handle), instance);
        return instance;
    }

    /** Lets time pass, and says what happened. How it is cut into updates changes nothing. */
    update(seconds: number): EffectEvent[] {
        this.call("update", seconds);
        return this.call<SentEvent[]>("events").map(({ handle, ...event }) => {
            const instance = this.#instances.get(keyOf(handle)) ?? this.instance(handle);
            if (event.kind === "finished") this.#instances.delete(keyOf(handle));
            return { ...event, instance };
        });
    }

    statistics(): Statistics {
        return this.call<Statistics>("statistics");
    }

    /** Every instance of `old` plays on as `replacement`. */
    reload(old: Effect, replacement: Effect): void {
        this.call("reload", old, replacement);
    }

    /** Sets a parameter of `World` scope, for the instances that declare it now and later. */
    set(parameter: string, value: Value): void {
        this.call("setShared", parameter, value);
    }

    /** From 0 to 1: the share of births that happen. */
    setQuality(quality: number): void {
        this.call("setQuality", quality);
    }

    setLight(light: Light): void {
        this.call("setLight", light);
    }

    /** Adds the offset to every place in the world at once. */
    shiftOrigin(offset: Vector): void {
        this.call("shiftOrigin", offset);
    }

    stopGroup(group: number): void {
        this.call("stopGroup", group);
    }

    killGroup(group: number): void {
        this.call("killGroup", group);
    }

    setGroupPaused(group: number, paused: boolean): void {
        this.call("pauseGroup", group, paused);
    }

    setGroupTimeScale(group: number, scale: number): void {
        this.call("scaleGroupTime", group, scale);
    }

    /** All of the world but its options and effects, in the same format as on any other system. */
    snapshot(): Uint8Array<ArrayBuffer> {
        return this.call<Uint8Array<ArrayBuffer>>("snapshot");
    }

    /** Each effect is looked for in `effects`, and among those that are playing. */
    restore(snapshot: Bytes, effects: readonly Effect[] = [], { skipMissing = false } = {}): void {
        this.call("restore", snapshot, effects, skipMissing);
        for (const [key, instance] of this.#instances) {
            if (!instance.alive) this.#instances.delete(key);
        }
    }
}
