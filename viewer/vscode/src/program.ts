import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { commands, window, workspace } from "vscode";

export const pathSetting = "mote.path";

/** The program to run. If it does not run, tells the user so and gives nothing. */
export async function findProgram(): Promise<string | undefined> {
    const program = workspace.getConfiguration().get<string>(pathSetting) || "mote";
    try {
        await promisify(execFile)(program, ["--version"], { timeout: 10_000 });
        return program;
    } catch (error) {
        void reportUnusable(program, error as NodeJS.ErrnoException);
        return undefined;
    }
}

async function reportUnusable(program: string, error: NodeJS.ErrnoException): Promise<void> {
    const message =
        error.code === "ENOENT"
            ? `Cannot find "${program}". Install Mote, or set ${pathSetting} to its full path.`
            : `Cannot run "${program}": ${error.message}`;
    if (await window.showErrorMessage(message, "Open Settings")) {
        await commands.executeCommand("workbench.action.openSettings", pathSetting);
    }
}
