import { type FileSystemWatcher, type OutputChannel, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { languageId } from "./language";
import { findProgram } from "./program";

// What an effect can name: includes, images, atlases, meshes and fonts.
const namedFiles =
    "**/*.{xml,xaml,png,jpg,jpeg,bmp,gif,tga,tif,tiff,webp,json,obj,gltf,glb,ttf,otf}";

/** Runs `mote lsp`. Each start or stop waits for the one before it. */
export class Server {
    private client: Promise<LanguageClient | undefined> | undefined;
    private watcher: FileSystemWatcher | undefined;

    constructor(private readonly log: OutputChannel) {}

    start(): void {
        this.client ??= this.connect();
    }

    restartIfStarted(): void {
        if (this.client) this.client = this.stop().then(() => this.connect());
    }

    async stop(): Promise<void> {
        const client = await this.client;
        if (!client?.isRunning()) return;
        await client.dispose().catch((error: unknown) => this.log.appendLine(String(error)));
    }

    private async connect(): Promise<LanguageClient | undefined> {
        const command = await findProgram();
        if (!command) return undefined;
        this.watcher ??= workspace.createFileSystemWatcher(namedFiles);
        const client = new LanguageClient(
            "mote",
            "Mote",
            { command, args: ["lsp"] },
            {
                documentSelector: [
                    { language: languageId, scheme: "file" },
                    { language: languageId, scheme: "untitled" },
                ],
                synchronize: { fileEvents: this.watcher },
                outputChannel: this.log,
            },
        );
        // The client shows its own failures.
        await client.start().catch(() => undefined);
        return client;
    }
}
