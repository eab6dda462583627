import { type ChildProcess, spawn } from "node:child_process";
import { basename } from "node:path";
import { type OutputChannel, type Uri, window, workspace } from "vscode";
import { findProgram } from "./program";

/** The `mote view` windows, one for each file. */
export class Previews {
    private readonly viewers = new Map<string, ChildProcess>();

    constructor(private readonly log: OutputChannel) {}

    async open(uri: Uri | undefined = window.activeTextEditor?.document.uri): Promise<void> {
        const file = uri && (await save(uri));
        const program = file && (await findProgram());
        if (!file || !program) return;
        if (this.viewers.has(file)) {
            window.setStatusBarMessage(`The preview of ${basename(file)} is already open`, 4000);
        } else {
            this.launch(program, file);
        }
    }

    dispose(): void {
        for (const viewer of this.viewers.values()) viewer.kill();
    }

    private launch(program: string, file: string): void {
        const viewer = spawn(program, ["view", file], { stdio: ["ignore", "ignore", "pipe"] });
        this.viewers.set(file, viewer);

        let lastWords = "";
        const hear = (text: string): void => {
            this.log.append(text);
            lastWords = text.trim().split("\n").at(-1) || lastWords;
        };
        viewer.stderr.setEncoding("utf8").on("data", hear);
        viewer.on("error", (error) => hear(`${error.message}\n`));
        viewer.on("close", (status, signal) => {
            this.viewers.delete(file);
            if (status === 0 || signal === "SIGTERM") return;
            void this.reportFailure(file, signal ?? (lastWords || `exit status ${status}`));
        });
    }

    private async reportFailure(file: string, reason: string): Promise<void> {
        const message = `The preview of ${basename(file)} failed: ${reason}`;
        if (await window.showErrorMessage(message, "Show Output")) this.log.show();
    }
}

/** The path of the saved file, or nothing if the user cancelled or saving failed. */
async function save(uri: Uri): Promise<string | undefined> {
    const document = await workspace.openTextDocument(uri);
    const saved = document.isDirty || document.isUntitled ? await workspace.save(uri) : uri;
    return saved?.fsPath;
}
