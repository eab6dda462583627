const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Views of a module's memory, which are made again whenever it grows. */
export class Memory {
    bytes: Uint8Array<ArrayBuffer> = new Uint8Array();
    integers: Int32Array = new Int32Array();
    words: Uint32Array = new Uint32Array();
    floats: Float32Array = new Float32Array();

    see(buffer: ArrayBuffer): void {
        this.bytes = new Uint8Array(buffer);
        this.integers = new Int32Array(buffer);
        this.words = new Uint32Array(buffer);
        this.floats = new Float32Array(buffer);
    }

    word(address: number): number {
        return this.words[address >> 2] ?? 0;
    }

    /** Without a size, it ends at a zero. */
    text(address: number, size = this.bytes.indexOf(0, address) - address): string {
        return decoder.decode(this.bytes.subarray(address, address + size));
    }
}
