// A link's fragment holds the source, deflated, in base64url. A fragment never goes to the server.
import { longestSource } from "./limits.js";
import { sourceName, type Work } from "./work.js";

export async function linkTo({ name, source }: Work): Promise<string> {
    const deflated = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return new URL(`#${new URLSearchParams({ name, source: text })}`, location.href).href;
}

async function inflate(text: string): Promise<string | undefined> {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    // In small pieces, since each may grow a thousandfold.
    const pieces = new ReadableStream<BufferSource>({
        start(controller): void {
            for (let at = 0; at < bytes.length; at += 1024)
                controller.enqueue(bytes.subarray(at, at + 1024));
            controller.close();
        },
    });
    const reader = pieces
        .pipeThrough(new DecompressionStream("deflate"))
        .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
        .getReader();
    let source = "";
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
        source += next.value;
        if (source.length > longestSource) return undefined;
    }
    return source;
}

/** Nothing if the fragment holds no source. */
export async function readLink(fragment: URLSearchParams): Promise<Work | undefined> {
    const text = fragment.get("source");
    if (text === null) return undefined;
    const source = await inflate(text).catch(() => {
        throw new Error("This link is cut short or damaged.");
    });
    if (source === undefined)
        throw new Error(
            `This link holds more than ${longestSource.toLocaleString("en")} characters.`,
        );
    return { name: sourceName(fragment.get("name") ?? ""), source, files: [] };
}
