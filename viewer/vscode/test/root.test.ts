import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hasMoteRoot } from "../src/root";

const claimed: Record<string, string> = {
    "an effect": '<Effect Width="360">',
    "a system": "<ParticleSystem/>",
    "a library": "<ResourceDictionary>",
    "any letter case": "<particleSYSTEM>",
    "a root after a byte order mark": "\uFEFF<Effect>",
    "a root after a declaration": '<?xml version="1.0"?>\r\n<Effect>',
    "a root after comments": "<!-- <project>\n -->\n<!-- > --><Effect>",
    "a root after a document type": '<!DOCTYPE Effect [<!ENTITY a "b">]><Effect>',
    "a start tag that is being typed": "<Effect ",
    "a root that declares a prefix": '<Effect xmlns:x="urn:xaml">',
    "a root with a child in a namespace": '<Effect><a xmlns="urn:a"/>',
};

const leftAlone: Record<string, string> = {
    "an empty file": "",
    "another root": "<project><Effect/></project>",
    "a longer name": "<Effects>",
    "a name with a hyphen": "<effect-list>",
    "a name that is being typed": "<Effect",
    "a prefixed root": "<Engine:ParticleSystem>",
    "another program's library": '<ResourceDictionary\n  xmlns="urn:presentation">',
    "a root in a comment": "<!-- <Effect> --><project>",
    "a root in an unfinished comment": "<!-- <Effect>",
    "a root after text": "see <Effect>",
};

for (const [name, text] of Object.entries(claimed)) {
    test(`claims ${name}`, () => assert.equal(hasMoteRoot(text), true));
}

for (const [name, text] of Object.entries(leftAlone)) {
    test(`leaves ${name}`, () => assert.equal(hasMoteRoot(text), false));
}

test("claims the gallery and the built-in library", () => {
    for (const folder of ["../../effects", "../../effects/std"]) {
        const names = readdirSync(folder).filter((name) => name.endsWith(".xml"));
        assert.notEqual(names.length, 0);
        for (const name of names) {
            assert.ok(hasMoteRoot(readFileSync(join(folder, name), "utf8")), name);
        }
    }
});
