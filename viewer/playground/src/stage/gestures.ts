import type { Size } from "mote";
import type { Command } from "./worker.js";

interface Host {
    send(command: Command): void;
    /** Of the picture, whose pixels commands count. */
    size(): Size;
    is3d(): boolean;
    togglePause(): void;
}

const arrows: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
};
const zooms: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };
const degreesAcross = 180;

/** The pointer and the keys, on the picture. With Shift they move the view. */
export function followGestures(canvas: HTMLElement, host: Host): void {
    const pixelOf = (event: MouseEvent): [number, number] => {
        const scale = host.size().width / canvas.clientWidth;
        return [event.offsetX * scale, event.offsetY * scale];
    };
    const slide = (by: [number, number], pans: boolean, in2d: Command): void => {
        const turn = degreesAcross / host.size().height;
        if (pans) host.send({ kind: "pan", by });
        else
            host.send(
                host.is3d() ? { kind: "orbit", degrees: [-by[0] * turn, by[1] * turn] } : in2d,
            );
    };

    let last: [number, number] = [0, 0];
    canvas.addEventListener("pointerdown", (event) => {
        if (!event.isPrimary) return;
        canvas.setPointerCapture(event.pointerId);
        last = pixelOf(event);
    });
    canvas.addEventListener("pointermove", (event) => {
        if (!event.isPrimary || !canvas.hasPointerCapture(event.pointerId)) return;
        const to = pixelOf(event);
        slide([to[0] - last[0], to[1] - last[1]], event.shiftKey || event.buttons > 1, {
            kind: "move",
            to,
        });
        last = to;
    });
    canvas.addEventListener("wheel", (event) => {
        event.preventDefault();
        const factor = Math.exp(-Math.max(Math.min(event.deltaY, 200), -200) / 500);
        host.send({ kind: "zoom", factor, at: pixelOf(event) });
    });
    canvas.addEventListener("dblclick", () => host.send({ kind: "reframe" }));
    canvas.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const { width, height } = host.size();
        const [arrow, factor] = [arrows[event.key], zooms[event.key]];
        if (arrow) {
            const by: [number, number] = [(arrow[0] * height) / 30, (arrow[1] * height) / 30];
            slide(by, event.shiftKey, { kind: "nudge", by });
        } else if (factor) host.send({ kind: "zoom", factor, at: [width / 2, height / 2] });
        else if (event.key === "0") host.send({ kind: "reframe" });
        else if (event.key === " ") host.togglePause();
        else return;
        event.preventDefault();
    });
}
