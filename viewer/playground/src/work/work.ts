export interface Attachment {
    name: string;
    /** Where the store keeps the content. */
    key: string;
    content: Blob;
}

/** An effect, with the files that were added to it. */
export interface Work {
    name: string;
    source: string;
    files: Attachment[];
    /** Where the store keeps this version. Nothing for one that has never been changed. */
    key?: string;
}

export function newKey(): string {
    return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function attachment(name: string, content: Blob): Attachment {
    return { name, content, key: newKey() };
}

/** A file's name with no folder, which ends in .xml. */
export function sourceName(typed: string): string {
    const stem = typed.trim().replace(/\.(xml|xaml|pex|plist)$/i, "");
    return `${stem.replace(/[\\/:*?"<>|\p{C}]/gu, "-").slice(0, 60) || "effect"}.xml`;
}
