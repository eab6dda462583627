import type { Player, Renderer, Size } from "mote";

const leastScale = 1 / 32;
/** So few cannot keep the graphics card busy for long, however large they are. */
const fewParticles = 300;
/** Milliseconds. */
const quickFrame = 120;
const slowFrame = 600;

/**
 * Draws frames. The page shares the graphics card, so what may be costly is first tried in small
 * pictures, and stays small if it is.
 */
export class Painter {
    readonly #renderer: Renderer;
    #scale = 1;
    /** What was drawn when the scale was chosen, and how long it took. */
    #tried = { particles: 0, time: 0 };

    constructor(renderer: Renderer) {
        this.#renderer = renderer;
    }

    get isCoarse(): boolean {
        return this.#scale < 1;
    }

    /** The next frame is of another effect, or another view. */
    forget(): void {
        this.#tried = { particles: 0, time: 0 };
    }

    async paint(player: Player, size: Size, background?: string): Promise<ImageBitmap | undefined> {
        const { gl } = this.#renderer;
        const draw = (): Promise<number> => this.#draw(player, size, background);
        const { particles } = player.instance.world.statistics();
        if (particles <= fewParticles) this.#scale = 1;
        const hasGrown = particles > Math.max(fewParticles, 4 * this.#tried.particles);
        if (hasGrown) this.#scale = leastScale;
        let time = await draw();
        if (hasGrown || (this.isCoarse && time < quickFrame)) {
            // A larger picture is tried for as long as the last was quick, or no slower than its own last.
            for (let last = time; this.isCoarse && time < Math.max(quickFrame, 1.5 * last); ) {
                this.#scale *= 2;
                [last, time] = [time, await draw()];
            }
            this.#tried = { particles, time };
        } else if (time > Math.max(slowFrame, 2 * this.#tried.time)) {
            this.forget();
        }
        player.resize(size);
        return gl.isContextLost()
            ? undefined
            : (gl.canvas as OffscreenCanvas).transferToImageBitmap();
    }

    /** Gives the time until the card has finished. */
    async #draw(player: Player, size: Size, background?: string): Promise<number> {
        const { gl } = this.#renderer;
        const began = performance.now();
        const scaled = (length: number): number => Math.ceil(length * this.#scale);
        player.resize({ width: scaled(size.width), height: scaled(size.height) });
        player.draw(background);
        const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
        gl.flush();
        while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED)
            await new Promise((resolve) => setTimeout(resolve));
        gl.deleteSync(fence);
        return performance.now() - began;
    }
}
