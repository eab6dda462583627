// The user's work, in the browser's database. A version is never overwritten: a save adds one under
// a new key, and removes only the one that it came from. So two tabs that edit one effect end with
// two effects.
import { type Attachment, newKey, type Work } from "./work.js";

export interface Saved {
    key: string;
    name: string;
    source: string;
    files: Omit<Attachment, "content">[];
    savedAt: number;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

function endOf(transaction: IDBTransaction): Promise<void> {
    return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error);
    });
}

export class Store {
    readonly #database: IDBDatabase;

    private constructor(database: IDBDatabase) {
        this.#database = database;
    }

    static async open(): Promise<Store> {
        const request = indexedDB.open("mote-playground", 1);
        request.onupgradeneeded = () => {
            request.result.createObjectStore("works", { keyPath: "key" });
            request.result.createObjectStore("files");
        };
        const store = new Store(await resultOf(request));
        await store.#removeUnusedFiles();
        return store;
    }

    /** The latest first. */
    async list(): Promise<Saved[]> {
        const all = await resultOf<Saved[]>(this.#begin("readonly").works.getAll());
        return all.sort((a, b) => b.savedAt - a.savedAt);
    }

    async load({ key, name, source, files }: Saved): Promise<Work> {
        const stored = this.#begin("readonly").files;
        const withContent = async (file: Saved["files"][number]): Promise<Attachment> => ({
            ...file,
            content: await resultOf<Blob>(stored.get(file.key)),
        });
        return { key, name, source, files: await Promise.all(files.map(withContent)) };
    }

    /** Gives the work its new key at once. */
    save(work: Work): Promise<void> {
        const { works, files } = this.#begin("readwrite");
        if (work.key) works.delete(work.key);
        work.key = newKey();
        const names = work.files.map(({ name, key }) => ({ name, key }));
        works.add({ ...work, key: work.key, files: names, savedAt: Date.now() } satisfies Saved);
        for (const { key, content } of work.files) {
            const count = files.count(key);
            count.onsuccess = () => count.result || files.add(content, key);
        }
        // Then it is written even if the page closes now.
        if (work.files.length === 0) works.transaction.commit();
        return endOf(works.transaction);
    }

    remove(key: string): Promise<void> {
        this.#begin("readwrite").works.delete(key);
        return this.#removeUnusedFiles();
    }

    async #removeUnusedFiles(): Promise<void> {
        const { works, files } = this.#begin("readwrite");
        const kept = await resultOf<Saved[]>(works.getAll());
        const needed = new Set<IDBValidKey>(
            kept.flatMap((work) => work.files.map((file) => file.key)),
        );
        for (const file of await resultOf(files.getAllKeys())) {
            if (!needed.has(file)) files.delete(file);
        }
        return endOf(works.transaction);
    }

    #begin(mode: IDBTransactionMode): { works: IDBObjectStore; files: IDBObjectStore } {
        const transaction = this.#database.transaction(["works", "files"], mode);
        return { works: transaction.objectStore("works"), files: transaction.objectStore("files") };
    }
}
