// The installed package in Chromium, with no bundler.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test, { after, afterEach } from "node:test";
import {
    compile,
    difference,
    installPackage,
    launch,
    namesIn,
    newVisitor,
    pixel,
    project,
    render,
    scratch,
    screenshot,
    serve,
    system,
    until,
} from "./support.js";

installPackage();
writeFileSync(
    join(scratch, "index.html"),
    `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; background: #000080">
<script type="module">
import * as mote from "./node_modules/mote/dist/index.js";
import "./node_modules/mote/dist/element.js";
const pictureOf = (gl) => {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const rows = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    const data = rows.map((_, i) => rows[(height - 1 - Math.floor(i / 4 / width)) * 4 * width + i % (4 * width)]);
    return { width, height, data };
};
Object.assign(window, { mote, pictureOf });
</script>`,
);
const site = await serve(scratch);
const browser = await launch();
const { page, faults } = await newVisitor(browser, site);
await page.goto(site);
after(() => browser.close());
afterEach(() => assert.deepEqual(faults.splice(0), []));

const square = (color, more = "") =>
    `Burst='1' Speed='0' Sprite='Square' Size='32' Color='${color}' ${more}`;
compile("red", system(square("Red")));
compile(
    "gpu",
    system("Simulation='Gpu' Rate='500' Speed='0..30' Size='3' Color='Lime'", {
        inside: "<Turbulence Strength='20' Scale='9'/>",
    }),
);

async function changes(look) {
    const before = `${await look()}`;
    return `${await look()}` !== before;
}

test("the gallery looks as mote render draws it", async (t) => {
    const apart = {};
    // The command also frames by the moment that it shows, which shifts that one by a pixel.
    for (const name of namesIn("effects").filter((each) => each !== "fireworks")) {
        const source = readFileSync(join(project, `effects/${name}.xml`), "utf8");
        const thinned = source.replace('Name="Millions" Default="', "$&0.00");
        compile(name, thinned === source ? undefined : thinned);
        const found = await page.evaluate(async (name) => {
            const effect = await mote.Effect.load(`${name}.mfx`);
            window.shared ??= new mote.Renderer(document.createElement("canvas"));
            const player = new mote.Player(shared, effect, effect.info, 1);
            player.advanceTo(0.36);
            player.draw();
            player.dispose();
            return pictureOf(shared.gl);
        }, name);
        apart[name] = difference(found, render(`${name}.mfx`, "--time", "0.36"));
    }
    t.diagnostic(`at most ${Math.max(...Object.values(apart))} apart`);
    assert.deepEqual(
        Object.entries(apart).filter(([, share]) => share > 0.03),
        [],
    );
});

test("particles live on the card, where the processor would have them", async () => {
    const [counts, places, picture] = await page.evaluate(async () => {
        const effect = await mote.Effect.load("gpu.mfx");
        const renderer = new mote.Renderer(new OffscreenCanvas(64, 64));
        const worlds = [new mote.World(), new mote.World()];
        renderer.simulate(worlds[0]);
        const instances = worlds.map((world) => world.spawn(effect, { seed: 1 }));
        for (let i = 0; i < 60; i++) for (const world of worlds) world.update(1 / 60);
        renderer.draw(worlds[0], {
            view: { x: -32, y: -32, width: 64, height: 64 },
            background: "#000",
        });
        const drawn = pictureOf(renderer.gl);
        return [
            worlds.map((world) => world.statistics().gpuParticles),
            instances.map((each) => each.particles().map((p) => p.position)),
            drawn,
        ];
    });
    assert.deepEqual(counts, [500, 0]);
    assert.equal(places[0].length, 500);
    places[0].forEach(({ x, y }, i) => {
        assert.ok(Math.hypot(x - places[1][i].x, y - places[1][i].y) < 0.05);
    });
    assert.ok(difference(picture, render("gpu.mfx", "--time", "1")) < 0.1);
});

test("a lost context comes back, with its images and its particles on the card", async () => {
    const found = await page.evaluate(async () => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
        const renderer = new mote.Renderer(canvas);
        const world = new mote.World();
        renderer.simulate(world);
        world.spawn(await mote.Effect.load("red.mfx"), { position: [16, 16] });
        world.spawn(await mote.Effect.load("gpu.mfx"), { position: [48, 48] });
        const frame = () => {
            world.update(0.1);
            renderer.draw(world);
        };
        const event = (type) =>
            new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
        frame();
        const losing = renderer.gl.getExtension("WEBGL_lose_context");
        losing.loseContext();
        frame();
        await event("webglcontextlost");
        frame();
        renderer.replaceTexture(
            "Square",
            new ImageData(new Uint8ClampedArray([128, 0, 0, 255]), 1),
        );
        const whileLost = world.statistics();
        losing.restoreContext();
        await event("webglcontextrestored");
        frame();
        frame();
        return { whileLost, afterwards: world.statistics(), picture: pictureOf(renderer.gl) };
    });
    assert.ok(found.whileLost.gpuParticles === 0 && found.whileLost.particles > 50);
    assert.ok(found.afterwards.gpuParticles > 50);
    assert.deepEqual(
        [pixel(found.picture, 16, 16), pixel(found.picture, 48, 48)],
        [
            [128, 0, 0],
            [0, 255, 0],
        ],
    );
});

test("in a game's framebuffer it obeys the depth buffer, and leaves all state as it was", async () => {
    compile(
        "deep",
        system("Burst='1' Speed='0' Sprite='Square' Size='1' Color='Red' Intensity='1.01'", {
            root: "Dimensions='3'",
        }).replace('"0,0"', '"0,0,0"'),
    );
    const { changed, error, picture } = await page.evaluate(async () => {
        const gl = new OffscreenCanvas(64, 64).getContext("webgl2");
        gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
        for (const [format, place] of [
            [gl.RGBA8, gl.COLOR_ATTACHMENT0],
            [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT],
        ]) {
            gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
            gl.renderbufferStorage(gl.RENDERBUFFER, format, 64, 64);
            gl.framebufferRenderbuffer(
                gl.FRAMEBUFFER,
                place,
                gl.RENDERBUFFER,
                gl.getParameter(gl.RENDERBUFFER_BINDING),
            );
        }
        // A wall hides the left half.
        gl.clear(gl.DEPTH_BUFFER_BIT);
        gl.enable(gl.SCISSOR_TEST);
        gl.scissor(0, 0, 32, 64);
        gl.clearDepth(0);
        gl.clear(gl.DEPTH_BUFFER_BIT);
        gl.disable(gl.SCISSOR_TEST);

        gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
        gl.bindSampler(0, gl.createSampler());
        gl.bindVertexArray(gl.createVertexArray());
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
        gl.blendFunc(gl.DST_COLOR, gl.SRC_ALPHA);
        gl.depthFunc(gl.GREATER);
        gl.enable(gl.CULL_FACE);
        const names =
            `TEXTURE_BINDING_2D SAMPLER_BINDING VERTEX_ARRAY_BINDING ARRAY_BUFFER_BINDING UNPACK_FLIP_Y_WEBGL BLEND
            UNPACK_PREMULTIPLY_ALPHA_WEBGL BLEND_SRC_RGB DEPTH_FUNC DEPTH_TEST DEPTH_WRITEMASK CULL_FACE CURRENT_PROGRAM
            ACTIVE_TEXTURE DRAW_FRAMEBUFFER_BINDING READ_FRAMEBUFFER_BINDING`.split(/\s+/);
        const before = names.map((name) => gl.getParameter(gl[name]));

        const renderer = new mote.Renderer(gl);
        const world = new mote.World();
        renderer.simulate(world);
        world.spawn(await mote.Effect.load("deep.mfx"));
        world.spawn(await mote.Effect.load("gpu.mfx"), { position: [-99, -99] });
        world.update(0.1);
        renderer.draw(world, { camera: { position: [0, 0, 2] } });
        const changed = names.filter((name, i) => gl.getParameter(gl[name]) !== before[i]);
        return { changed, error: gl.getError(), picture: pictureOf(gl) };
    });
    assert.deepEqual([changed, error], [[], 0]);
    assert.ok(pixel(picture, 40, 32)[0] > 250 && pixel(picture, 24, 32)[0] < 30);
});

test("what cannot be loaded or drawn is named", async () => {
    const messages = await page.evaluate(async () => {
        const old = document.createElement("canvas").getContext("webgl");
        const tries = [
            () => mote.Effect.load("none.mfx"),
            () => mote.Effect.load("index.html"),
            async () => new mote.Renderer(old),
        ];
        return Promise.all(
            tries.map((each) => each().catch((error) => `${error.code}: ${error.message}`)),
        );
    });
    assert.match(messages[0], /^unreadable: .*none.mfx.*404/);
    assert.match(messages[1], /^not-an-effect: .*index.html/);
    assert.match(messages[2], /^graphics: .*WebGL 2/);
});

test("<mote-effect> plays, however many there are, and rests off screen", async () => {
    compile(
        "light",
        system(square("{Expr Ink}", "Blend='Add'"), {
            before: "<Parameter Name='Ink' Default='Red'/>",
        }).replace('"9"', '"Forever"'),
    );
    await page.evaluate(() => {
        document.body.innerHTML = `${'<mote-effect src="red.mfx"></mote-effect>'.repeat(24)}
            <mote-effect id="light" src="light.mfx" background="transparent" style="height: 128px; position: absolute; left: 0; top: 300px"></mote-effect>
            <mote-effect id="none" src="none.mfx">No fire</mote-effect><div style="height: 3000px"></div>`;
        light.set("Ink", "#008000");
        none.addEventListener("error", (event) => Object.assign(window, { said: event.message }));
    });
    const middleOf = async (element) => {
        const picture = await screenshot(element);
        return `${picture.width} ${pixel(picture, picture.width / 2, picture.height / 2)} ${pixel(picture, 2, 2)}`;
    };
    const [first, light] = [page.locator("mote-effect").first(), page.locator("#light")];
    await until("the first is drawn", async () => (await middleOf(first)) === "64 255,0,0 0,0,0");
    // Half green has half alpha, and so lets half of the page's blue through.
    await until("light shows over the page", async () =>
        /^128 0,12[78],6[34] 0,0,128$/.test(await middleOf(light)),
    );
    assert.match(await page.evaluate(() => window.said), /none.mfx/);
    assert.ok(await page.getByText("No fire").isVisible());

    const timeAfterFrames = () =>
        light.evaluate(async (element) => {
            for (let i = 0; i < 6; i++) await new Promise(requestAnimationFrame);
            return element.player.time;
        });
    const plays = () => changes(timeAfterFrames);
    assert.ok(await plays());
    await page.evaluate(() => scrollTo(0, 2000));
    await until("it rests", async () => !(await plays()));
    await page.evaluate(() => scrollTo(0, 0));
    await until("it plays again", plays);
    const { before, after } = await light.evaluate(async (element) => {
        const before = element.player.time;
        element.paused = true;
        document.body.prepend(element);
        await new Promise(requestAnimationFrame);
        return { before, after: element.player.time };
    });
    assert.equal(after, before);
    assert.ok(!(await plays()));
    await page.evaluate(() => document.body.replaceChildren());
});

test("the examples draw between their engines' own layers", async () => {
    const examples = await serve(join(project, "build-web/examples"));
    const visitor = await newVisitor(browser, examples, { viewport: { width: 800, height: 600 } });
    const see = async (x, y) => pixel(await screenshot(visitor.page), x, y);
    const isFire = ([red, , blue]) => red > 200 && red > blue;

    await visitor.page.goto(`${examples}pixi.html`);
    await until("the fire burns", async () => isFire(await see(415, 370)));
    assert.deepEqual(await see(400, 370), [0x3a, 0x2a, 0x1c]);

    await visitor.page.goto(`${examples}three.html`);
    await until("the scene is there", async () => `${await see(5, 5)}` === "20,24,36");
    await until("the tornado turns", () => changes(() => see(445, 260)));
    for (let i = 0; i < 4; i++)
        assert.ok(!(await changes(() => see(400, 260 + 30 * i))), "a pillar hides it");

    await visitor.page.goto(`${examples}element.html`);
    await until("the page's fire burns", async () => isFire(await see(400, 420)));
    assert.deepEqual(visitor.faults, []);
    await visitor.context.close();
});
