import { Context } from "./context.js";
import type { Effect } from "./effect.js";
import { MoteError } from "./errors.js";
import { OwnCanvas } from "./own-canvas.js";
import { call, callIn, Owned } from "./runtime.js";
import type { Bytes, Color, Matrix, Rectangle, Size, Vector } from "./types.js";
import type { Viewpoint } from "./viewpoint.js";
import { World } from "./world.js";

/** The first is a camera of three.js. */
export type Camera =
    | Record<"matrixWorldInverse" | "projectionMatrix", { elements: Matrix }>
    | { view: Matrix; projection: Matrix }
    | { position?: Vector; target?: Vector; up?: Vector; fieldOfView?: number };

export interface DrawOptions {
    /** For 3D effects. They are tested against the depth buffer, and opaque meshes write to it. */
    camera?: Camera;
    /** The part of a 2D world that is shown. Unless told, the viewport's pixels from its top left. */
    view?: Rectangle;
    /** In place of both. */
    viewpoint?: Viewpoint;
    /** From a 2D effect's places to clip space. `view` then only says what may be left out. */
    transform?: Matrix;
    /** What a canvas of Mote's own is cleared to. Unless told, it is transparent. */
    background?: Color;
    /** Whether the target holds linear light. Unless told, an sRGB or floating-point one does. */
    linear?: boolean;
    /** The scene's depth for `Soft`: of the framebuffer's size, and not attached to it. */
    depthTexture?: WebGLTexture;
}

export type Target = HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext;

function plainCamera(camera: Camera | undefined): Camera | undefined {
    if (!(camera instanceof Object && "projectionMatrix" in camera)) return camera;
    return {
        view: camera.matrixWorldInverse.elements,
        projection: camera.projectionMatrix.elements,
    };
}

function contextOf(target: Target): Context {
    if (!(target instanceof Object))
        throw new MoteError(
            "invalid-argument",
            `a Renderer needs a canvas or a context, not ${target}`,
        );
    const isOwn = "getContext" in target;
    const gl = isOwn ? target.getContext("webgl2", { antialias: false }) : target;
    if (gl && "texImage3D" in gl) return Context.of(gl, isOwn);
    const cause = isOwn ? "this browser or canvas gives none" : "this context is not one";
    throw new MoteError("graphics", `drawing needs a context of WebGL 2, and ${cause}`);
}

/**
 * Given a canvas, it clears and fills that. Given a game's context, it draws into the bound
 * framebuffer within the viewport, and leaves all state as it was. While the context is lost it
 * draws nothing, and afterwards it goes on by itself.
 */
export class Renderer extends Owned {
    readonly #context: Context;
    readonly #canvas: OwnCanvas | undefined;
    readonly #simulated = new WeakMap<World, { everywhere: boolean; losses: number }>();
    /** Those that wait for a lost context to come back. */
    readonly #replacements = new Map<string, Size & { data: Bytes }>();
    #losses: number;

    constructor(target: Target) {
        const context = contextOf(target);
        super(call<number>("newRenderer"), context);
        this.#context = context;
        this.#canvas = "getContext" in target ? new OwnCanvas(context) : undefined;
        this.#losses = context.losses;
    }

    get gl(): WebGL2RenderingContext {
        return this.#context.gl;
    }

    draw(
        world: World,
        { background = "#0000", camera, depthTexture, ...options }: DrawOptions = {},
    ): void {
        if (!(world instanceof World))
            throw new MoteError("invalid-argument", "draw: the first argument must be a World");
        if (depthTexture && !(depthTexture instanceof WebGLTexture))
            throw new MoteError("invalid-argument", "draw: depthTexture must be a WebGLTexture");
        this.#unlessLost(() => {
            const simulated = this.#simulated.get(world);
            const isStale = simulated && simulated.losses !== this.#losses;
            if (isStale && world.held.context === this.#context) this.simulate(world, simulated);
            if (world.held.context && world.held.context !== this.#context)
                throw new MoteError("graphics", "this world's particles live in another context");
            const draw = (): void => {
                const viewport = Array.from<number>(this.gl.getParameter(this.gl.VIEWPORT) ?? []);
                this.call("draw", world, viewport.slice(2), {
                    ...options,
                    camera: plainCamera(camera),
                    depthTexture: depthTexture && this.#context.nameOf(depthTexture),
                });
            };
            if (this.#canvas) this.#canvas.paint(background, draw);
            else draw();
        });
    }

    /**
     * From now on the world keeps particles on the graphics card: those of emitters that ask for
     * it, or with `everywhere` of all that can.
     */
    simulate(world: World, { everywhere = false } = {}): void {
        if (world.held.context) world.call("simulate", undefined, false);
        world.held.context = this.#context;
        this.#simulated.set(world, { everywhere, losses: -1 });
        this.#unlessLost(() => {
            callIn(this.#context, "simulate", world, this, everywhere);
            this.#simulated.set(world, { everywhere, losses: this.#losses });
        });
    }

    /** Uploads the effect's textures and compiles its shaders now, and not in its first frame. */
    prepare(effect: Effect): void {
        this.#unlessLost(() => this.call("prepare", effect));
    }

    /** From now on, draws this for every texture whose file has that name. `ImageData` will do. */
    replaceTexture(name: string, image: Size & { data: Bytes }): void {
        this.#replacements.set(name, image);
        this.#unlessLost(() => {});
    }

    restoreTexture(name: string): void {
        this.#replacements.delete(name);
        this.call("restoreTexture", name);
    }

    /** Frees the uploaded textures. Those still in use are uploaded again. */
    releaseTextures(): void {
        this.call("releaseTextures");
    }

    #unlessLost(work: () => void): void {
        if (this.gl.isContextLost()) return;
        if (this.#losses !== this.#context.losses) this.call("forgetContext");
        this.#losses = this.#context.losses;
        try {
            for (const [name, image] of this.#replacements) {
                this.#replacements.delete(name);
                this.call("replaceTexture", name, image, image.data);
            }
            work();
        } catch (error) {
            if (!this.gl.isContextLost()) throw error;
        }
    }
}
