import { commands, type ExtensionContext, type Uri, window, workspace } from "vscode";
import { claimDocuments } from "./language";
import { Previews } from "./previews";
import { pathSetting } from "./program";
import { Server } from "./server";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
    const log = window.createOutputChannel("Mote");
    const previews = new Previews(log);
    server = new Server(log);
    context.subscriptions.push(
        log,
        previews,
        claimDocuments(() => server?.start()),
        commands.registerCommand("mote.openPreview", (uri?: Uri) => previews.open(uri)),
        workspace.onDidChangeConfiguration((change) => {
            if (change.affectsConfiguration(pathSetting)) server?.restartIfStarted();
        }),
    );
}

export async function deactivate(): Promise<void> {
    await server?.stop();
}
