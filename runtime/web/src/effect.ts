import { bytesOf, isAddress, type Source } from "./download.js";
import { MoteError } from "./errors.js";
import { call, init, Owned } from "./runtime.js";
import type { Bytes, Color, Point } from "./types.js";

export interface Parameter {
    name: string;
    /** It also gives the type. */
    default: number | boolean | Point | Color;
    min: number | undefined;
    max: number | undefined;
    /** There is one value for every effect that declares it. */
    hasWorldScope: boolean;
    /** It is a point in the world's frame, not in the effect's. */
    isWorldPoint: boolean;
}

export interface EffectInfo {
    /** Its `Name`, or else its source file's without the extension. */
    key: string;
    dimensions: 2 | 3;
    isTopDown: boolean;
    parameters: readonly Parameter[];
    triggers: readonly string[];
    events: readonly string[];
    emitters: readonly string[];
    /** These five say how the author wants it shown. */
    width: number;
    height: number;
    background: Color | undefined;
    camera: Point | undefined;
    cameraTarget: Point | undefined;
}

/** A compiled effect, as `mote compile` writes it. It may be disposed of while it plays. */
export class Effect extends Owned {
    readonly info: Readonly<EffectInfo>;

    /** It checks the whole file. The runtime must have been loaded. */
    constructor(bytes: Bytes) {
        super(call<number>("loadEffect", bytes));
        this.info = this.call<EffectInfo>("describeEffect");
    }

    static async load(source: Source): Promise<Effect> {
        const [bytes] = await Promise.all([bytesOf(source), init()]);
        try {
            return new Effect(bytes);
        } catch (error) {
            if (!(error instanceof MoteError) || !isAddress(source)) throw error;
            throw new MoteError(error.code, `cannot load ${source}: ${error.message}`);
        }
    }
}
