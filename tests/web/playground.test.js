// The playground, as a visitor uses it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import test, { after, afterEach, beforeEach } from "node:test";
import { deflateSync } from "node:zlib";
import {
    compile,
    difference,
    launch,
    mote,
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

const site = await serve(join(project, "build-web/playground"));
const browser = await launch();
const viewport = { width: 1050, height: 640 };
let context;
let page;
let faults;
beforeEach(async () => {
    ({ context, page, faults } = await newVisitor(browser, site, { viewport }));
});
afterEach(async () => {
    await context.close();
    assert.deepEqual(faults, []);
});
after(() => browser.close());

const square = (more, options) =>
    system(`Burst='1' Speed='0' Sprite='Square' Size='32' ${more}`, options).replace(
        '"9"',
        '"Forever"',
    );
const linkTo = (source, name = "linked") =>
    `${site}#name=${encodeURIComponent(name)}&source=${deflateSync(source).toString("base64url")}`;
const button = (name) => page.getByRole("button", { name, exact: true });
const says = (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();

async function seen(x = 0.5, y = 0.5) {
    const picture = await screenshot(page.locator("#picture"));
    return `${pixel(picture, Math.floor(x * picture.width), Math.floor(y * picture.height))}`;
}
const shows = (color, x, y) => until(`${color} is shown`, async () => (await seen(x, y)) === color);

async function retype(text, on = page) {
    await on.locator(".cm-content").focus();
    await on.keyboard.press("Control+a");
    await on.keyboard.insertText(text);
}

async function downloaded(name, on = page) {
    const [download] = await Promise.all([
        on.waitForEvent("download"),
        on.getByRole("button", { name }).click(),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
const sourceOf = async (on = page) => `${(await downloaded("Download the source", on)).bytes}`;

async function drop(...files) {
    const contents = files.map((file) => [basename(file), [...readFileSync(file)]]);
    const dataTransfer = await page.evaluateHandle((contents) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of contents)
            transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
    }, contents);
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
}

test("the gallery's effects open, scrub to mote render's picture, and download as mote compile's bytes", async () => {
    await page.goto(site);
    await says("#count", /\d particles/);
    await page
        .locator("#stage p")
        .evaluateAll((notes) => notes.map((note) => note.style.setProperty("opacity", 0)));
    for (const name of ["campfire", "shockwave", "volcano"]) {
        await button("Gallery").click();
        assert.equal(await page.locator("#samples li").count(), namesIn("effects").length);
        await button(name).click();
        await says("#count", /\d particle/);
        await page.locator("#time").fill("0.3");
        await says("#clock", "0.30 s");
        await page.locator("#picture[aria-busy=false]").waitFor();
        const found = await screenshot(page.locator("#picture"));
        const file = join(project, `effects/${name}.xml`);
        const expected = render(file, "--time", "0.3", "--size", `${found.width}x${found.height}`);
        assert.ok(difference(found, expected) < 0.03, `${name}: ${difference(found, expected)}`);
        assert.deepEqual(await downloaded("Download the compiled"), {
            name: `${name}.mfx`,
            bytes: compile(name),
        });
        assert.equal(await sourceOf(), readFileSync(file, "utf8"));
    }
});

test("the picture follows the typing, and the last good version plays on after a mistake", async () => {
    await page.goto(linkTo(square("Color='Red'")));
    await shows("255,0,0");
    await retype(square("Color='Lime'"));
    await shows("0,255,0");
    await retype(`<!-- 🔥 -->${square("Colr='Blue'")}`);
    await says(".cm-lintRange-error", /^Colr$/);
    await says("#problems", /line 2.*Colr.*Color/);
    await says("#stage-message", "The last good version plays on");
    assert.equal(await seen(), "0,255,0");
    await page.locator("#problems button").click();
    await page.keyboard.insertText("Color");
    await shows("0,0,255", 0.5, 0.67);
});

test("completion, hover and swatches know the language", async () => {
    await page.goto(linkTo(square("Color='sc#0.5,1,0,0' ")));
    await page.locator(".swatch").fill("#0000ff");
    await says(".cm-content", "'#800000FF'");
    await page.getByText("LifeSpan").hover();
    await says(".cm-tooltip .help", /LifeSpan/);

    await page.locator(".cm-line").getByText("LifeSpan").click();
    await page.keyboard.press("Home");
    for (let i = 0; i < "<ParticleSystem><PointEmitter".length; i++)
        await page.keyboard.press("ArrowRight");
    const accept = async (label) => {
        await says("[role=option][aria-selected]", label);
        await page.waitForTimeout(150); // The editor takes no key for a list that has only just appeared.
        await page.keyboard.press("Enter");
    };
    await page.keyboard.type(" Ble");
    await accept("Blend");
    await page.keyboard.type("Mul");
    await accept("Multiply");
    await page.keyboard.type('" Rate="5"');
    assert.match(await sourceOf(), /<PointEmitter Blend="Multiply" Rate="5" LifeSpan/);

    const typed = '<ParticleSystem><PointEmitter Size="{Curve 1, 9}"/></ParticleSystem>';
    await retype(" ");
    await page.keyboard.type(typed);
    assert.equal(await sourceOf(), ` ${typed}`);
});

test("parameters, triggers, backgrounds and dragging act on the effect", async () => {
    const before =
        "<Parameter Name='Ink' Default='Red'/><Parameter Name='Big' Default='8' Min='0' Max='60'/>";
    const source = system(
        "Speed='0' Sprite='Square' Space='Local' Size='{Expr Big}' Color='{Expr Ink}'",
        { before, inside: "<Burst Count='1' Trigger='go'/>" },
    ).replace('"9"', '"Forever"');
    await page.goto(linkTo(source));
    await button("go").click();
    await shows("255,0,0");
    await page.getByLabel("Ink", { exact: true }).fill("#0000ff");
    await shows("0,0,255");
    assert.equal(await seen(0.3), "0,0,0");
    await page.getByRole("slider", { name: "Big" }).fill("40");
    await shows("0,0,255", 0.3);
    await retype(source.replace("Default='Red'", "Default='Lime'"));
    await shows("0,255,0", 0.3);
    await page.getByLabel("Daytime").check();
    await shows("156,196,228", 0.1, 0.1);

    const { x, y, width, height } = await page.locator("#picture").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 10, y + height / 10);
    await page.mouse.up();
    await shows("0,255,0", 0.1, 0.1);
    await button("Restart").click();
    await shows("156,196,228", 0.1, 0.1);
});

test("the keys alone reach everything, and orbit in 3D", async () => {
    const source = system(
        "Burst='1' Speed='0' Position='1,0,0' Sprite='Square' Size='0.5' Color='Red'",
        { root: "Dimensions='3' Camera='0,0,5'" },
    );
    await page.goto(linkTo(source.replace('"0,0"', '"0,0,0"').replace('"9"', '"Forever"')));
    await shows("255,0,0", 0.76);
    const reached = [];
    for (let i = 0; i < 14; i++) {
        await page.keyboard.press("Tab");
        reached.push(
            await page.evaluate(
                () => document.activeElement.id || document.activeElement.className.split(" ")[0],
            ),
        );
    }
    for (const id of [
        "open-gallery",
        "add-files",
        "share",
        "picture",
        "pause",
        "time",
        "name",
        "cm-content",
    ])
        assert.ok(reached.includes(id), `${id} in ${reached}`);
    await page.locator("#picture").focus();
    await page.keyboard.press(" ");
    await button("Play").waitFor();
    // Each is 6 degrees.
    for (let i = 0; i < 30; i++) await page.keyboard.press("ArrowRight");
    await shows("255,0,0", 0.24);
});

test("dropped files join the effect, or open as one", async () => {
    await page.goto(linkTo(square("Color='Red'")));
    await shows("255,0,0");
    const files = ["tests/c/rock.obj", "tests/fixtures/cells.png"].map((file) =>
        join(project, file),
    );
    files.push("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf");
    await drop(...files);
    await says("#notice", 'Texture="cells.png"');
    const source = `<ParticleSystem>${["Mesh='rock.obj'", "Texture='cells.png'", "Text='Hi' Font='DejaVuSansMono.ttf'"].map((look) => `<PointEmitter Rate='9' ${look}/>`).join("")}</ParticleSystem>`;
    await retype(source);
    await says("#saved", "Saved");
    await page.reload();
    for (const file of files) writeFileSync(join(scratch, basename(file)), readFileSync(file));
    assert.deepEqual((await downloaded("Download the compiled")).bytes, compile("linked", source));

    const fixtures = join(project, "tests/import/fixtures");
    for (const [file, ...others] of [
        ["torch.pex", "dot.png"],
        ["whirl.plist", "dot.png"],
    ]) {
        await drop(...[file, ...others].map((name) => join(fixtures, name)));
        await until(`${file} is open`, async () =>
            (await page.title()).startsWith(file.split(".")[0]),
        );
        mote("compile", join(fixtures, file), "-o", "imported.mfx");
        assert.deepEqual(
            (await downloaded("Download the compiled")).bytes,
            readFileSync(join(scratch, "imported.mfx")),
        );
    }
    writeFileSync(join(scratch, "bad.pex"), "<particleEmitterConfig><");
    await drop(join(scratch, "bad.pex"));
    await says("#notice", /bad.pex:1/);
    writeFileSync(
        join(scratch, "wide.xml"),
        Buffer.from(`\ufeff<!-- é -->\r\n${square("Color='Lime'")}`, "utf16le"),
    );
    await drop(join(scratch, "wide.xml"));
    await shows("0,255,0");
    assert.match(await sourceOf(), /^<!-- é -->/);
    const old = `<?xml version="1.0" encoding="ISO-8859-1"?>${square("Name='café' Color='Blue'")}`;
    writeFileSync(join(scratch, "old.xml"), Buffer.from(old, "latin1"));
    await drop(join(scratch, "old.xml"));
    await shows("0,0,255");
    assert.equal(await sourceOf(), old.replace("ISO-8859-1", "UTF-8"));
    await drop(join(scratch, "imported.mfx"));
    await says("#notice", "imported.mfx is not an image");
});

test("work survives a reload, a link, the gallery and a second tab", async () => {
    await page.goto(`${site}#effect=snow`);
    const mine = square("Name='é' Color='Blue'");
    await retype(mine);
    await says("#saved", "Saved");
    await page.reload();
    assert.equal(await sourceOf(), mine);

    await button("Share").click();
    await page.locator("#link[open]").waitFor();
    const stranger = await newVisitor(browser, site);
    await stranger.page.goto(await page.getByLabel("The link").inputValue());
    assert.equal(await sourceOf(stranger.page), mine);
    await stranger.context.close();
    await page.keyboard.press("Escape");

    await page.goto(linkTo(square("Color='Red'"), "snow"));
    await shows("255,0,0");
    await button("Gallery").click();
    await button("snow").click();
    await page.goBack();
    await shows("255,0,0");
    await button("Gallery").click();
    await page.locator("#works li button").first().click();
    await shows("0,0,255");

    const other = await context.newPage();
    await other.goto(site);
    assert.equal(await sourceOf(other), mine);
    await retype("<!-- first -->");
    await says("#saved", "Saved");
    await retype("<!-- second -->", other);
    await other.locator("#saved", { hasText: "Saved" }).waitFor();
    for (const tab of [page, other]) await tab.reload();
    assert.deepEqual(
        [await sourceOf(), await sourceOf(other)],
        ["<!-- first -->", "<!-- second -->"],
    );
});

test("a bad link is named, and loses nothing", async () => {
    await page.goto(linkTo(square("Color='Red'")));
    await shows("255,0,0");
    for (const [link, said] of [
        [linkTo(square("")).slice(0, -9), "cut short"],
        [linkTo(" ".repeat(50_000_000)), "more than 1,000,000"],
        [`${site}#effect=constructor`, "has no"],
    ]) {
        await page.goto(link);
        await says("#notice", said);
        assert.equal(await seen(), "255,0,0");
    }
});

test("text from an effect stays text", async () => {
    const markup = "<img src=//example.invalid/a onerror=alert(1)>";
    const escaped = markup.replaceAll("<", "&lt;");
    await page.goto(linkTo(square("", { inside: `<Burst Count='1' Trigger='go'/>` }), markup));
    await button("go").waitFor();
    await retype(system(`Texture='${escaped}'`));
    await says("#problems", "<img src=");
    await page.locator(".cm-lintRange-error").first().hover();
    await says(".cm-diagnostic", "<img src=");
    await button("Gallery").click();
    await says("#works", "img src=");
    assert.equal(await page.locator("[onerror]").count(), 0);
});

test("no source freezes the page", async () => {
    await page.goto(linkTo(square("Color='Red'")));
    await shows("255,0,0");
    const endless = system("Burst='400000' Speed='1..900' ", {
        root: "Prewarm='590'",
        inside: "<Turbulence Strength='9' Scale='9'/>",
    }).replace('"9"', '"Forever"');
    await button("Pause").click();
    await retype(endless);
    await says("#stage-message", "taking a while");
    await button("Gallery").click();
    await page.keyboard.press("Escape");
    await says("#stage-message", /cannot be played: it took more than 20 seconds. The last good/);
    await shows("255,0,0");

    await retype(
        system("Burst='60000' Speed='0' Sprite='Square' Size='999' Color='Lime'").replace(
            '"9"',
            '"Forever"',
        ),
    );
    await says("#stage-message", "coarsely");
    await retype(endless);
    await retype(square("Color='Blue'"));
    await shows("0,0,255");
});

test("it fits a phone", async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto(site);
    await says("#count", /\d particles/);
    for (const selector of [
        "#picture",
        "#editor",
        "#download-compiled",
        "#backgrounds",
        "#controls",
        "#format",
    ]) {
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        assert.ok(x >= 0 && x + width <= 360 && y + height <= 700 && height >= 24, selector);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("without WebGL 2 it says so, and still compiles", async () => {
    const plain = await launch(
        "--disable-webgl",
        "--disable-3d-apis",
        "--disable-software-rasterizer",
    );
    try {
        const visitor = await newVisitor(plain, site);
        await visitor.page.goto(site);
        await visitor.page.getByText("gives no WebGL 2").waitFor();
        assert.deepEqual(
            (await downloaded("Download the compiled", visitor.page)).bytes,
            compile("campfire"),
        );
    } finally {
        await plain.close();
    }
});
