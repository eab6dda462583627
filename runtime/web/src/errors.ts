/** In the order of `ErrorCode` in <mote/result.hpp>. */
export const nativeCodes = [
    "unreadable",
    "not-an-effect",
    "damaged",
    "newer-format",
    "invalid-argument",
    "unknown-name",
    "stale-handle",
    "missing-effect",
    "ambiguous-effect",
    "graphics",
] as const;

export type ErrorCode = (typeof nativeCodes)[number] | "bad-source" | "not-loaded" | "stopped";

/** A call that throws it has changed nothing, unless its code is "stopped". */
export class MoteError extends Error {
    override name = "MoteError";

    constructor(
        readonly code: ErrorCode,
        message: string,
        options?: ErrorOptions,
    ) {
        super(message, options);
    }
}
