import { MoteError } from "./errors.js";
import type { Bytes } from "./types.js";

/** An address to fetch, or the bytes themselves. */
export type Source = string | URL | Bytes;

export function isAddress(source: Source): source is string | URL {
    return typeof source === "string" || source instanceof URL;
}

export async function bytesOf(source: Source): Promise<Bytes> {
    if (!isAddress(source)) return source;
    try {
        const response = await fetch(source);
        if (response.ok) return await response.arrayBuffer();
        throw new Error(`the server answered ${response.status}`);
    } catch (cause) {
        const message = `cannot load ${source}: ${(cause as Error).message}`;
        throw new MoteError("unreadable", message, { cause });
    }
}
