import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** Seconds, before a wait fails. */
const patience = Number(process.env.MOTE_PATIENCE ?? 90);

export const project = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "mote-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const run = (program, ...words) =>
    execFileSync(program, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
export const mote = (...words) => run(join(project, "build/mote"), ...words);

export const namesIn = (folder) =>
    readdirSync(join(project, folder))
        .filter((file) => file.endsWith(".xml"))
        .sort()
        .map((file) => file.slice(0, -4));

/** Into the scratch folder, as a user would. */
export function installPackage() {
    const { version } = JSON.parse(readFileSync(join(project, "runtime/web/package.json")));
    writeFileSync(join(scratch, "package.json"), '{ "type": "module" }');
    run(
        "npm",
        "install",
        "--offline",
        "--no-audit",
        join(project, `build-web/mote-${version}.tgz`),
    );
    return join(scratch, "node_modules/mote/dist");
}

export function system(emitter, { root = "", before = "", inside = "" } = {}) {
    return `<Effect Width="64" Height="64" CameraTarget="0,0" ${root}>${before}
<ParticleSystem><PointEmitter LifeSpan="9" ${emitter}>${inside}</PointEmitter></ParticleSystem></Effect>`;
}

/** With the native command. */
export function compile(name, source) {
    const file = source ? join(scratch, `${name}.xml`) : join(project, `effects/${name}.xml`);
    if (source) writeFileSync(file, source);
    mote("compile", file, "-o", `${name}.mfx`);
    return readFileSync(join(scratch, `${name}.mfx`));
}

export function render(file, ...options) {
    mote("render", file, "-o", "render.png", "--force", ...options);
    return PNG.sync.read(readFileSync(join(scratch, "render.png")));
}

export const screenshot = async (target) => PNG.sync.read(await target.screenshot());

export function pixel({ data, width }, x, y) {
    return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

/** The mean difference of the colours, as a share of how far `expected` is from its corner's. */
export function difference(found, expected) {
    assert.deepEqual([found.width, found.height], [expected.width, expected.height]);
    let [apart, content] = [0, 0];
    for (let i = 0; i < expected.data.length; i++) {
        if (i % 4 === 3) continue;
        // Eight bits a channel are dithered.
        apart += Math.max(Math.abs(found.data[i] - expected.data[i]) - 2, 0);
        content += Math.abs(expected.data[i] - expected.data[i % 4]);
    }
    assert.ok(content > 0, "the expected picture is blank");
    return apart / content;
}

export async function until(what, holds, seconds = patience) {
    for (const end = Date.now() + 1000 * seconds; !(await holds()); ) {
        assert.ok(Date.now() < end, `it never came true that ${what}`);
        await new Promise((resolve) => setTimeout(resolve, 40));
    }
}

/** As the plainest static host would: below a folder, and with no type for .wasm. */
export async function serve(folder) {
    const types = {
        ".html": "text/html",
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    };
    const prefix = "/some/folder/";
    const server = createServer((request, response) => {
        const path = normalize(
            decodeURIComponent(new URL(request.url, "http://localhost").pathname),
        );
        const file = join(folder, path.slice(prefix.length) || "index.html");
        try {
            assert.ok(path.startsWith(prefix));
            const content = readFileSync(file);
            response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream");
            response.end(content);
        } catch {
            response.writeHead(404).end();
        }
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
    return `http://127.0.0.1:${server.address().port}${prefix}`;
}

export function launch(...flags) {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? run("which", "chromium").trim(),
        args: [
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--disable-gpu",
            "--disable-quic",
            ...flags,
        ],
    });
}

/** `faults` gathers exceptions, WebGL's complaints, and requests to any other place than `site`. */
export async function newVisitor(browser, site, options = {}) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(1000 * patience);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
        if (/GL_INVALID|WebGL: INVALID|Content Security/.test(message.text()))
            faults.push(message.text());
    });
    context.on("request", (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(site))
            faults.push(request.url());
    });
    return { context, faults, page: await context.newPage() };
}
