import type { Effect } from "./effect.js";
import { call, Owned } from "./runtime.js";
import type { Point, Size, Vector } from "./types.js";

/** A part of a 2D world or a camera in a 3D one, for a picture of some size. */
export class Viewpoint extends Owned {
    /** Frames an effect at the origin as `mote render` does, which may play its first seconds. */
    constructor(effect: Effect, picture: Size) {
        super(call<number>("frame", effect, picture));
    }

    /** Until it has been moved, it frames the effect anew. */
    resize(picture: Size): void {
        this.call("resize", picture);
    }

    /** The scene follows a pointer that moves by so many pixels. */
    pan(pixels: Vector): void {
        this.call("pan", pixels);
    }

    /** Above 1 magnifies. What is under the pixel, or in 3D the target, stays where it is. */
    zoom(factor: number, pixel: Vector): void {
        this.call("zoom", factor, pixel);
    }

    /** Turns a 3D camera about its target: x to the right, and y up. */
    orbit(degrees: Vector): void {
        this.call("orbit", degrees);
    }

    /** The point under the pixel that is as far ahead as `beside`. */
    toWorld(pixel: Vector, beside: Vector = [0, 0, 0]): Point {
        return this.call<Point>("toWorld", pixel, beside);
    }
}
