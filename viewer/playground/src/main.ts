import { samples } from "gallery";
import { find, messageOf, notify, onClick } from "./dom.js";
import { setUpGallery } from "./gallery-dialog.js";
import { Playground } from "./playground.js";
import { setUpSharing } from "./share-dialog.js";
import { readLink } from "./work/link.js";
import { keyForReload } from "./work/reload.js";
import { type Saved, Store } from "./work/store.js";

const firstSample = "campfire";
const blank = `<Effect Width="480" Height="480" CameraTarget="0,-100">
  <ParticleSystem Gravity="0,200">
    <PointEmitter Rate="200" LifeSpan="1..2" Speed="200..300" Angle="-90" Spread="25"
                  Sprite="Glow" Blend="Add" Size="{Curve 30, 6}"
                  Color="{Curve White, Orange 30%, #00FF2060}"/>
  </ParticleSystem>
</Effect>
`;

// Whatever a button or a drop cannot do is said.
addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    notify(messageOf(event.reason));
});

const store = await Store.open().catch(() => undefined);
const playground = new Playground(store);

function openSample(name: string): void {
    if (!Object.hasOwn(samples, name))
        throw new Error(`The gallery has no "${name.slice(0, 60)}".`);
    playground.open(
        { name: `${name}.xml`, source: `${samples[name]}`, files: [] },
        `#effect=${name}`,
    );
}

async function openSaved(saved: Saved): Promise<void> {
    if (store) playground.open(await store.load(saved));
}

/** Says whether the address named something. */
async function openAddress(): Promise<boolean> {
    const address = location.hash;
    const fragment = new URLSearchParams(address.slice(1));
    const [linked, sample] = [await readLink(fragment), fragment.get("effect")];
    if (linked) playground.open(linked, address);
    else if (sample !== null) openSample(sample);
    return linked !== undefined || sample !== null;
}

/** This tab's own, or else the latest. */
async function openLastWork(): Promise<void> {
    const works = (await store?.list()) ?? [];
    const last = works.find(({ key }) => key === keyForReload()) ?? works[0];
    if (last) await openSaved(last);
    else openSample(firstSample);
}

function acceptFiles(): void {
    const picker = find("#file-picker", HTMLInputElement);
    onClick("#add-files", () => picker.click());
    picker.addEventListener("change", () => {
        const files = [...(picker.files ?? [])];
        picker.value = "";
        if (files.length > 0) void playground.take(files);
    });
    for (const type of ["dragover", "dragleave", "drop"] as const) {
        addEventListener(type, (event) => {
            if (!event.dataTransfer?.types.includes("Files")) return;
            event.preventDefault();
            document.body.classList.toggle("dropping", type === "dragover");
            if (type === "drop") void playground.take([...event.dataTransfer.files]);
        });
    }
}

async function followAddress(): Promise<void> {
    try {
        if (!(await openAddress())) await openLastWork();
    } catch (error) {
        if (!playground.work.name) await openLastWork();
        notify(messageOf(error));
    }
}

await followAddress();
addEventListener("hashchange", followAddress);
setUpGallery(store, { openSample, openSaved, deleted: (key) => playground.forget(key) });
setUpSharing(() => playground.work);
acceptFiles();
onClick("#new", () => playground.open({ name: "effect.xml", source: blank, files: [] }));
onClick("#format", () => playground.editor.format());
onClick("#download-source", () => playground.downloadSource());
onClick("#download-compiled", () => playground.downloadCompiled());
