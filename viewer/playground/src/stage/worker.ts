import { Effect, type EffectInfo, init, Player, Renderer, type Size, type Value } from "mote";
import { serve } from "../remote.js";
import { Painter } from "./painter.js";

type Pixel = [x: number, y: number];

export type Command =
    | { kind: "set"; name: string; value: Value }
    | { kind: "reset" | "trigger"; name: string }
    | { kind: "seek"; seconds: number }
    | { kind: "restart" | "reframe" }
    | { kind: "move"; to: Pixel }
    | { kind: "nudge" | "pan"; by: Pixel }
    | { kind: "orbit"; degrees: Pixel }
    | { kind: "zoom"; factor: number; at: Pixel };

export interface Wishes {
    commands: Command[];
    /** Nothing while paused. */
    seconds: number | undefined;
    size: Size;
    background: string | undefined;
}

export interface Frame {
    picture: ImageBitmap | undefined;
    time: number;
    /** When the effect ends, if it has been seen to. */
    length: number | undefined;
    particles: number;
    /** The picture is not yet of `time`. */
    isCatchingUp: boolean;
    isCoarse: boolean;
}

/** Milliseconds of catching up between two frames. */
const patience = 40;

let renderer: Renderer;
let painter: Painter;
let player: Player | undefined;
let length: number | undefined;
let replay: { goal: number; stride: number } | undefined;

function seek(shown: Player, goal: number, fromStart = goal < shown.time): void {
    if (fromStart) shown.rewind();
    replay = { goal, stride: 0.1 };
}

function advance(shown: Player, seconds: number): void {
    const began = performance.now();
    const events = replay ? [] : shown.play(seconds);
    while (replay && performance.now() - began < patience) {
        const [start, next] = [
            performance.now(),
            Math.min(shown.time + replay.stride, replay.goal),
        ];
        events.push(...shown.advanceTo(next).filter(({ kind }) => kind === "finished"));
        // The runtime skips where it can, and then a longer stride costs no more.
        if (performance.now() - start < patience / 4) replay.stride *= 2;
        if (next === replay.goal) replay = undefined;
    }
    length = events.find(({ kind }) => kind === "finished")?.time ?? length;
}

function obey(shown: Player, command: Command, isPaused: boolean): void {
    const { viewpoint } = shown;
    switch (command.kind) {
        case "set":
            shown.set(command.name, command.value);
            break;
        case "reset":
            shown.reset(command.name);
            break;
        case "trigger":
            shown.trigger(command.name);
            break;
        case "seek":
            seek(shown, command.seconds);
            break;
        case "restart":
            shown.restart();
            replay = undefined;
            break;
        case "reframe":
            shown.reframe();
            break;
        case "move":
            shown.move(viewpoint.toWorld(command.to));
            break;
        case "nudge": {
            const [from, to] = [viewpoint.toWorld([0, 0]), viewpoint.toWorld(command.by)];
            const { x, y } = shown.position;
            shown.move({ x: x + to.x - from.x, y: y + to.y - from.y, z: 0 });
            break;
        }
        case "pan":
            viewpoint.pan(command.by);
            break;
        case "orbit":
            viewpoint.orbit(command.degrees);
            break;
        case "zoom":
            viewpoint.zoom(command.factor, command.at);
            break;
    }
    if (command.kind === "set") painter.forget();
    // While paused, the moment is played again with the change.
    if (isPaused && ["set", "reset", "move", "nudge"].includes(command.kind))
        seek(shown, replay?.goal ?? shown.time, true);
}

const calls = {
    async start(): Promise<void> {
        await init();
        renderer = new Renderer(new OffscreenCanvas(1, 1));
        painter = new Painter(renderer);
    },

    /** Unless it is new, it is an edit of what plays. */
    show(bytes: Uint8Array, size: Size, isNew: boolean, isPaused: boolean): EffectInfo {
        const effect = new Effect(bytes);
        const old = player?.effect;
        if (player && !isNew) {
            player.replace(effect);
            if (isPaused || replay) seek(player, replay?.goal ?? player.time, true);
        } else {
            player?.dispose();
            player = new Player(renderer, effect, size, 1);
            replay = undefined;
            renderer.releaseTextures();
        }
        old?.dispose();
        length = undefined;
        painter.forget();
        return effect.info;
    },

    async frame({ commands, seconds, size, background }: Wishes): Promise<Frame | undefined> {
        if (!player) return undefined;
        player.resize(size);
        for (const command of commands) obey(player, command, seconds === undefined);
        player.loops = seconds !== undefined;
        advance(player, seconds ?? 0);
        return {
            picture: replay ? undefined : await painter.paint(player, size, background),
            time: replay?.goal ?? player.time,
            length,
            particles: player.instance.world.statistics().particles,
            isCatchingUp: replay !== undefined,
            isCoarse: painter.isCoarse,
        };
    },
};

export type StageCalls = typeof calls;
serve(calls);
