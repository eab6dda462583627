// What files that are dropped on the page become.
import type { Tools } from "../tools.js";
import { longestSource, mostFileBytes, mostFiles } from "./limits.js";
import { type Attachment, attachment, sourceName, type Work } from "./work.js";

const uses: [RegExp, string][] = [
    [/\.(obj|gltf|glb)$/i, "Mesh"],
    [/\.(ttf|otf|ttc)$/i, "Font"],
    [/\.(png|jpe?g|bmp|tga|gif|webp|tiff?)$/i, "Texture"],
];

/** Such as `Texture="spark.png"`. */
export function usageOf(name: string): string {
    const property = uses.find(([pattern]) => pattern.test(name))?.[1];
    const value = name.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
    return property ? `${property}="${value}"` : value;
}

/** Any file will do that the source names already. */
export function checkKinds(files: readonly File[], { source }: Work): void {
    const kinds = [...uses.map(([pattern]) => pattern), /\.(xml|xaml|pex|plist|json|bin)$/i];
    const odd = files.find(
        ({ name }) => !kinds.some((kind) => kind.test(name)) && !source.includes(name),
    );
    if (odd)
        throw new Error(
            `${odd.name} is not an image, a mesh, a font, an atlas or an effect's source.`,
        );
}

function checkRoom(files: readonly { content: Blob }[]): void {
    const bytes = files.reduce((sum, file) => sum + file.content.size, 0);
    if (bytes > mostFileBytes || files.length > mostFiles)
        throw new Error(
            `An effect here may have ${mostFiles} files, of ${mostFileBytes >> 20} MiB in all.`,
        );
}

/** A file of the same name is replaced. */
export function withFiles(old: readonly Attachment[], added: readonly Attachment[]): Attachment[] {
    const files = [
        ...old.filter(({ name }) => !added.some((file) => file.name === name)),
        ...added,
    ];
    checkRoom(files);
    return files;
}

/** A `File` follows the disk. */
export function copiesOf(files: readonly File[]): Promise<Attachment[]> {
    const copy = async (file: File): Promise<Attachment> => {
        const bytes = await file.arrayBuffer().catch(() => {
            throw new Error(`${file.name} cannot be read. If it is a folder, drop its files.`);
        });
        return attachment(file.name, new Blob([bytes]));
    };
    return Promise.all(files.map(copy));
}

/** The one that is an effect of its own, and that neither the others nor the open source name. */
export async function findEffect(files: readonly File[], open: Work): Promise<File | undefined> {
    checkRoom(files.map((content) => ({ content })));
    const sources = files.filter(({ name }) => /\.(xml|xaml|pex|plist)$/i.test(name));
    const texts = await Promise.all(sources.map((file) => file.slice(0, longestSource).text()));
    const isNamed = (name: string): boolean =>
        [open.source, ...texts].some(
            (text) => text.includes(`"${name}"`) || text.includes(`'${name}'`),
        );
    const isLibrary = (text: string): boolean =>
        /<(\w+)/.exec(text.replace(/<!--[\s\S]*?(-->|$)/g, ""))?.[1] === "ResourceDictionary";
    const effects = sources.filter(
        ({ name }, index) => !isNamed(name) && !isLibrary(texts[index] ?? ""),
    );
    if (effects.length > 1)
        throw new Error(
            `Drop one effect at a time: ${effects.map(({ name }) => name).join(" or ")}.`,
        );
    return effects[0];
}

/** It leaves the compiler's folder changed. */
export async function openEffect(
    effect: File,
    others: readonly File[],
    tools: Tools,
): Promise<Work> {
    const name = sourceName(effect.name);
    const files = await copiesOf(others);
    let source: string;
    if (/\.xml$/i.test(effect.name)) {
        source = await tools.call("decode", effect).catch((error: Error) => {
            throw new Error(`${effect.name}: ${error.message}`);
        });
    } else {
        await tools.setFiles([...files, { name: effect.name, content: effect }]);
        const imported = await tools.call("import", effect.name, name);
        source = imported.source;
        files.push(
            ...imported.images.map((image) => attachment(image.name, new Blob([image.bytes]))),
        );
    }
    if (source.length > longestSource)
        throw new Error(
            `${effect.name} has more than ${longestSource.toLocaleString("en")} characters.`,
        );
    return { name, source, files };
}
