// Prints the script time of a frame of the fountain, for Mote and for its peers in turns.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, mote, project, run, scratch, serve } from "../support.js";

const esbuild = join(project, "node_modules/.bin/esbuild");
run(
    esbuild,
    join(project, "tests/web/bench/page.js"),
    "--bundle",
    "--format=esm",
    "--outfile=page.js",
);
mote("compile", join(project, "tests/bench/scenes/fountain.xml"), "-o", "fountain.mfx");
copyFileSync(join(project, "runtime/web/dist/player.wasm"), join(scratch, "player.wasm"));
writeFileSync(join(scratch, "index.html"), '<script type="module" src="page.js"></script>');

const browser = await launch();
const page = await browser.newPage();
await page.goto(await serve(scratch));
const results = await page.evaluate(() => measure(41));
await browser.close();

// A peer's drawing may wait for the software driver, so only its update is compared.
const quickestPeer = Math.min(...results.slice(2).map(({ updating }) => updating));
for (const { name, particles, updating, whole } of results) {
    const times = `${updating.toFixed(1)} ms to update, ${whole.toFixed(1)} with drawing`;
    const share = `${(whole / quickestPeer).toFixed(3)} of the quicker peer's update`;
    console.log(`${name}: ${particles} particles, ${times}: ${share}`);
}
