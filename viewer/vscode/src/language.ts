import { Disposable, languages, Position, Range, type TextDocument, workspace } from "vscode";
import { hasMoteRoot } from "./root";

export const languageId = "mote";

// In characters. Every edit of any XML file reads this much of it.
const longestPrologue = 65536;

/** Gives Mote's language to XML documents with its root, and reports those that have it. */
export function claimDocuments(onMoteDocument: () => void): Disposable {
    // A change of language reopens the same object, so one that is here and XML was switched back.
    const claimed = new WeakSet<TextDocument>();

    function consider(document: TextDocument): void {
        if (document.languageId === languageId) {
            claimed.add(document);
            onMoteDocument();
        } else if (document.languageId === "xml" && !claimed.has(document) && isMote(document)) {
            claimed.add(document);
            void languages.setTextDocumentLanguage(document, languageId);
        }
    }

    const listeners = Disposable.from(
        workspace.onDidOpenTextDocument(consider),
        workspace.onDidChangeTextDocument((change) => consider(change.document)),
    );
    workspace.textDocuments.forEach(consider);
    return listeners;
}

function isMote(document: TextDocument): boolean {
    const head = new Range(new Position(0, 0), document.positionAt(longestPrologue));
    return hasMoteRoot(document.getText(head));
}
