const rootNames = new Set(["effect", "particlesystem", "resourcedictionary"]);

// White space (which includes a byte order mark), a declaration, a comment or a document type.
const prologuePart = /\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>/sy;
// A name counts once something ends it: `<Effect` may yet become `<Effects`.
const startTag = /^<(\w+)([\s/>][^<]*)/;
// WPF and Avalonia also have a ResourceDictionary, but in a namespace.
const defaultNamespace = /^[^>]*\sxmlns\s*=/;

export function hasMoteRoot(text: string): boolean {
    const [, name = "", rest = ""] = startTag.exec(withoutPrologue(text)) ?? [];
    return rootNames.has(name.toLowerCase()) && !defaultNamespace.test(rest);
}

function withoutPrologue(text: string): string {
    const part = new RegExp(prologuePart);
    let end = 0;
    while (part.test(text)) end = part.lastIndex;
    return text.slice(end);
}
