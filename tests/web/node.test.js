// The installed package, without a browser.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import {
    compile,
    installPackage,
    mote,
    namesIn,
    project,
    run,
    scratch,
    system,
} from "./support.js";

const dist = installPackage();
const { Effect, World, init } = await import(join(dist, "index.js"));
const { Compiler } = await import(join(dist, "compiler.js"));
const compiler = await Compiler.load(readFileSync(join(dist, "compiler.wasm")));
const read = (path) => readFileSync(join(project, path));
const fingerprint = (...words) =>
    run("node", join(project, "build-web/mote/tests/web/mote_fingerprint.cjs"), ...words);
const effectOf = (...parts) => new Effect(compiler.compile(system(...parts)));

function compileAll(folder) {
    for (const name of namesIn(`${folder}/std`))
        compiler.setFile(`std/${name}.xml`, read(`${folder}/std/${name}.xml`));
    for (const name of namesIn(folder))
        compiler.setFile(`${name}.xml`, read(`${folder}/${name}.xml`));
    return namesIn(folder).map((name) => {
        const bytes = compiler.compile(`${read(`${folder}/${name}.xml`)}`, `${name}.xml`);
        writeFileSync(join(scratch, `${name}.mfx`), bytes);
        return `${name}.mfx`;
    });
}

test("nothing can be made before the runtime has loaded", async () => {
    assert.throws(() => new World(), { code: "not-loaded" });
    await init(readFileSync(join(dist, "player.wasm")));
    assert.equal(new World().statistics().instances, 0);
});

test("the player is at most 300 KB gzipped, and has no compiler", (t) => {
    const esbuild = join(project, "node_modules/.bin/esbuild");
    writeFileSync(join(scratch, "all.js"), 'export * from "mote"; export * from "mote/element";');
    const script = run(esbuild, "all.js", "--bundle", "--minify", "--format=esm");
    const sizes = [script, readFileSync(join(dist, "player.wasm"))].map(
        (file) => gzipSync(file, { level: 9 }).length,
    );
    t.diagnostic(`${sizes[0]} bytes of script, and ${sizes[1]} of WebAssembly`);
    assert.ok(sizes[0] + sizes[1] <= 300_000);
    assert.ok(!script.includes("compiler.wasm"));
});

test("its types check the manual's examples, and refuse a misuse", () => {
    const blocks = [...`${read("docs/web.md")}`.matchAll(/```ts\n([\s\S]*?)```/g)].map(
        (found) => found[1],
    );
    assert.ok(blocks.length >= 3);
    const check = (...sources) => {
        const files = sources.map((source, i) => {
            writeFileSync(join(scratch, `use${i}.ts`), source);
            return `use${i}.ts`;
        });
        const options = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
        run(join(project, "node_modules/.bin/tsc"), ...options, ...files);
    };
    check(...blocks);
    assert.throws(() => check('import { World } from "mote"; new World().update("1");'), {
        stdout: /TS2345/,
    });
});

test("the pinned gallery gives its bits, and a released snapshot plays on", () => {
    assert.equal(
        fingerprint("particles", ...compileAll("tests/pinned/gallery")),
        `${read("tests/pinned/gallery.txt")}`,
    );
    assert.equal(
        fingerprint("saved-game", join(project, "tests/pinned/saved-game")),
        "2271 items, 13599439024417609635\n",
    );
});

test("the gallery compiles to the native bytes, and is drawn and saved alike", () => {
    const files = compileAll("effects");
    const different = files.filter(
        (file) => !readFileSync(join(scratch, file)).equals(compile(basename(file, ".mfx"))),
    );
    assert.deepEqual(different, []);
    const played = files.filter((file) => !/sandstorm|two-million/.test(file));
    for (const what of ["drawn", "snapshot"])
        assert.equal(
            fingerprint(what, ...played),
            run(join(project, "build/tests/portable/mote_fingerprint"), what, ...played),
        );
});

test("images, meshes, fonts and imports compile to the native bytes", () => {
    const font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    const fixtures = readdirSync(join(project, "tests/import/fixtures")).map(
        (file) => `tests/import/fixtures/${file}`,
    );
    const others = [
        "tests/c/rock.obj",
        "tests/fuzz/cases/imports/triangle.gltf",
        "docs/images/workbench.png",
    ];
    for (const file of [font, ...[...fixtures, ...others].map((path) => join(project, path))]) {
        copyFileSync(file, join(scratch, basename(file)));
        compiler.setFile(basename(file), readFileSync(file));
    }
    const sources = ["Texture='workbench.png'", "Text='Mote é' Font='DejaVuSans.ttf'"].map((look) =>
        system(look),
    );
    for (const mesh of ["rock.obj", "triangle.gltf"]) sources.push(system(`Mesh='${mesh}'`));
    for (const format of ["webp", "tiff", "jpeg"]) {
        run(
            "/usr/bin/python3",
            "-c",
            `from PIL import Image; Image.open("workbench.png").convert("RGB").resize((99, 60)).save("a.${format}")`,
        );
        compiler.setFile(`a.${format}`, readFileSync(join(scratch, `a.${format}`)));
        sources.push(system(`Texture='a.${format}'`));
    }
    for (const source of sources)
        assert.ok(compile("one", source).equals(compiler.compile(source, "one.xml")), source);

    for (const file of ["torch.pex", "whirl.plist"]) {
        const { source, images } = compiler.import(file, "imported.xml");
        for (const { name, bytes } of images) compiler.setFile(name, bytes);
        mote("import", file, "-o", "imported.xml", "--force");
        assert.ok(
            compile("imported", source).equals(compiler.compile(source, "imported.xml")),
            file,
        );
        assert.equal(source, `${readFileSync(join(scratch, "imported.xml"))}`);
    }
});

test("damaged files are errors, and the compiler goes on", () => {
    for (const [file, use] of [
        ["DejaVuSans.ttf", "Text='a' Font"],
        ["a.tiff", "Texture"],
        ["triangle.gltf", "Mesh"],
    ]) {
        compiler.setFile(`cut-${file}`, readFileSync(join(scratch, file)).subarray(0, 150));
        assert.throws(() => compiler.compile(system(`${use}='cut-${file}'`)), {
            code: "bad-source",
            message: /cut-/,
        });
    }
    const nested = (depth) => system(`Size='{Expr ${"(".repeat(depth)}1${")".repeat(depth)}}'`);
    assert.throws(() => compiler.compile(nested(50_000)), { code: "bad-source" });
    assert.throws(() => compiler.compile(system("Texture='../dev/null'")), /outside the root/);
    assert.throws(() => compiler.setFile("../a.png", ""), { code: "invalid-argument" });
    const variables = Array.from(
        { length: 250 },
        (_, i) => `<Variable Name="v${i + 1}" Value="{Expr v${i} + time}"/>`,
    );
    const inside = `<Variable Name="v0" Value="1"/>${variables.join("")}`;
    assert.ok(compiler.compile(system("Size='{Expr v250}'", { inside })).length > 0);
});

test("places count as JavaScript's strings do", () => {
    const source = `<!-- é🔥 -->\r\n${system("Name='a' Sise='1' Color='#80FF0000'")}`;
    const textAt = ({ range }) => source.slice(range.from, range.to);
    const [problem] = compiler.check(source).diagnostics;
    assert.deepEqual(
        [textAt(problem), problem.line, problem.code],
        ["Sise", 3, "unknown-property"],
    );
    assert.throws(() => compiler.compile(source, "é.xml"), /^CompileError: é.xml:3:\d+: error/);
    assert.equal(textAt(compiler.hover(source, source.indexOf("LifeSpan") + 1)), "LifeSpan");
    assert.equal(
        textAt(
            compiler
                .complete(source, source.indexOf("Sise") + 2)
                .find(({ label }) => label === "Size"),
        ),
        "Sise",
    );
    const [swatch] = compiler.marks(source).swatches;
    assert.deepEqual(
        [textAt(swatch), swatch.color, compiler.spell(swatch.color)],
        ["#80FF0000", "#ff000080", "#80FF0000"],
    );
});

test("a particle flies as its formula says, with what the game gives it", () => {
    const before =
        "<Parameter Name='Fall' Default='0,0'/><Parameter Name='Big' Default='1' Max='9'/><Parameter Name='Ink' Default='Red'/>";
    const effect = effectOf(
        "Burst='1' Speed='10' Angle='0' Spread='0' Gravity='{Expr Fall}' Size='{Expr Big}' Color='{Expr Ink}'",
        { before },
    );
    assert.deepEqual(
        effect.info.parameters.map((p) => [p.name, p.default, p.max]),
        [
            ["Fall", { x: 0, y: 0, z: 0 }, undefined],
            ["Big", 1, 9],
            ["Ink", "#ff0000", undefined],
        ],
    );
    const world = new World();
    const instance = world.spawn(effect, {
        position: [5, 7],
        scale: { x: 2, y: 2 },
        parameters: { Fall: { x: 0, y: 4 }, Ink: "#0f08" },
    });
    instance.set("Big", 3);
    world.update(2);
    const [{ position, width, color }] = instance.particles();
    assert.ok(
        Math.hypot(position.x - (5 + 2 * 10 * 2), position.y - (7 + (2 * 4 * 2 ** 2) / 2)) < 1e-3,
        JSON.stringify(position),
    );
    assert.deepEqual([width, color, instance.time], [6, "#00ff0088", 2]);
});

test("events name their instance, and one that has finished is harmless", () => {
    const world = new World();
    const instance = world.spawn(effectOf("Burst='1'", { inside: "<OnDeath Event='pop'/>" }));
    const events = world.update(9.5);
    assert.deepEqual(
        events.map(({ kind, name }) => [kind, name]),
        [
            ["authored", "pop"],
            ["finished", ""],
        ],
    );
    assert.ok(events.every((event) => event.instance === instance));
    assert.equal(events[0].time, 9);
    instance.move([1, 2]);
    assert.equal(instance.alive, false);
});

test("a snapshot plays on in another world", () => {
    const effect = new Effect(compile("fish"));
    const [world, other] = [new World(), new World()];
    const instance = world.spawn(effect);
    world.update(0.5);
    assert.throws(() => other.restore(world.snapshot()), { code: "missing-effect" });
    other.restore(world.snapshot(), [effect]);
    for (const each of [world, other]) each.update(0.5);
    assert.ok(instance.particles().length > 10);
    assert.deepEqual(other.instance(instance.handle).particles(), instance.particles());
});

test("a misuse throws Mote's message, and changes nothing", () => {
    const effect = effectOf("Burst='1'");
    const world = new World();
    const instance = world.spawn(effect);
    const gone = effectOf("Burst='2'");
    gone.dispose();
    gone.dispose();
    const before = world.snapshot();
    for (const [misuse, code, message] of [
        [() => new Effect(new Uint8Array(99)), "not-an-effect", /effect/],
        [() => new Effect(compile("fish").subarray(0, 500)), "damaged", /damaged|truncated/],
        [() => new Effect("fish.mfx"), "invalid-argument", /ArrayBuffer.*"fish.mfx"/],
        [() => world.update(Number.NaN), "invalid-argument", /./],
        [() => world.update(), "invalid-argument", /a number, not undefined/],
        [
            () => world.spawn(effect, { position: { x: 1 } }),
            "invalid-argument",
            /position must be a vector/,
        ],
        [
            () => world.spawn(effect, { seed: 0.5 }),
            "invalid-argument",
            /seed must be a whole number/,
        ],
        [() => world.spawn(effect, { tint: "red" }), "invalid-argument", /tint must be a colour/],
        [() => world.spawn(effect, { parameters: { Heat: 1 } }), "unknown-name", /Heat/],
        [() => world.spawn(effect, { x: 1 }), "invalid-argument", /no option 'x'.*position/],
        [() => world.spawn(gone), "invalid-argument", /disposed/],
        [() => world.spawn(world), "invalid-argument", /right kind/],
        [() => instance.trigger("boom"), "unknown-name", /boom/],
    ])
        assert.throws(misuse, { name: "MoteError", code, message });
    assert.deepEqual(world.snapshot(), before);
});
