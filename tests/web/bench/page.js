// tests/bench/scenes/fountain.xml in three libraries. Each sees all of it, on a small canvas.
import { Emitter } from "@pixi/particle-emitter";
import { Effect, Renderer, World } from "mote";
import * as PIXI from "pixi.js";
import * as THREE from "three";
import * as QUARKS from "three.quarks";

const step = 1 / 60;
const rate = 50_000;
const side = 64;
const reach = 600;
const colors = ["ffffff", "ffcc00", "ff3300", "404040"];
const alphas = [1, 0.9, 0.5, 0];
const newCanvas = () =>
    Object.assign(document.createElement("canvas"), { width: side, height: side });

async function withMote(isShared) {
    const effect = await Effect.load("fountain.mfx");
    const canvas = newCanvas();
    const renderer = new Renderer(
        isShared ? canvas.getContext("webgl2", { antialias: false }) : canvas,
    );
    const world = new World();
    world.spawn(effect);
    const view = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
    return {
        gl: renderer.gl,
        update: () => world.update(step),
        draw: () => renderer.draw(world, { view, background: "#000" }),
        count: () => world.statistics().particles,
    };
}

function withPixi() {
    const renderer = new PIXI.Renderer({ view: newCanvas(), width: side, height: side });
    const container = new PIXI.ParticleContainer(200_000, {
        vertices: true,
        position: true,
        tint: true,
    });
    container.position.set(side / 2);
    container.scale.set(side / reach / 2);
    const listOf = (values) => ({
        list: values.map((value, i) => ({ value, time: i / (values.length - 1) })),
    });
    const emitter = new Emitter(container, {
        lifetime: { min: 1, max: 3 },
        frequency: 1 / rate,
        maxParticles: 200_000,
        pos: { x: 0, y: 0 },
        behaviors: [
            { type: "textureSingle", config: { texture: PIXI.Texture.WHITE } },
            { type: "rotationStatic", config: { min: 255, max: 285 } },
            {
                type: "moveAcceleration",
                config: { accel: { x: 0, y: 98 }, minStart: 100, maxStart: 200 },
            },
            { type: "scale", config: { scale: listOf([0.5, 1.5]), minMult: 1 } },
            { type: "color", config: { color: listOf(colors) } },
            { type: "alpha", config: { alpha: listOf(alphas) } },
        ],
    });
    return {
        gl: renderer.gl,
        update: () => emitter.update(step),
        draw: () => renderer.render(container),
        count: () => emitter.particleCount,
    };
}

function withQuarks() {
    const renderer = new THREE.WebGLRenderer({ canvas: newCanvas() });
    const camera = new THREE.OrthographicCamera(-reach, reach, reach, -reach, -reach, reach);
    const system = new QUARKS.ParticleSystem({
        looping: true,
        duration: 1000,
        emissionOverTime: new QUARKS.ConstantValue(rate),
        startLife: new QUARKS.IntervalValue(1, 3),
        startSpeed: new QUARKS.IntervalValue(100, 200),
        startSize: new QUARKS.ConstantValue(8),
        shape: new QUARKS.ConeEmitter({ radius: 0.01, angle: Math.PI / 12 }),
        material: new THREE.MeshBasicMaterial({ transparent: true }),
        behaviors: [
            new QUARKS.ApplyForce(new QUARKS.Vector3(0, 0, -1), new QUARKS.ConstantValue(98)),
            new QUARKS.SizeOverLife(
                new QUARKS.PiecewiseBezier([[new QUARKS.Bezier(1, 5 / 3, 7 / 3, 3), 0]]),
            ),
            new QUARKS.ColorOverLife(
                new QUARKS.Gradient(
                    colors.map((color, i) => [
                        new QUARKS.Vector3(...new THREE.Color(`#${color}`)),
                        i / 3,
                    ]),
                    alphas.map((alpha, i) => [alpha, i / 3]),
                ),
            ),
        ],
    });
    system.emitter.rotateX(-Math.PI / 2);
    const batches = new QUARKS.BatchedRenderer();
    batches.addSystem(system);
    const scene = new THREE.Scene().add(batches, system.emitter);
    return {
        gl: renderer.getContext(),
        update: () => batches.update(step),
        draw: () => renderer.render(scene, camera),
        count: () => system.particleNum,
    };
}

/** Milliseconds of script. The wait for the picture is not counted. */
function timeFrame({ gl, update, draw }) {
    const began = performance.now();
    update();
    const updating = performance.now() - began;
    draw();
    const whole = performance.now() - began;
    const pixels = new Uint8Array(4 * side * side);
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    if (!pixels.some((level, i) => i % 4 === 0 && level > 0)) throw new Error("nothing was drawn");
    return { updating, whole };
}

window.measure = async (frames) => {
    const players = Object.entries({
        Mote: await withMote(false),
        "Mote, in a game's context": await withMote(true),
        "PixiJS's emitter": withPixi(),
        "three.quarks": withQuarks(),
    });
    const times = players.map(() => []);
    for (const [, player] of players) for (let i = 0; i < 200; i++) player.update();
    const warmUp = 10;
    for (let frame = 0; frame < warmUp + frames; frame++) {
        for (const [index, [, player]] of players.entries()) {
            await new Promise(requestAnimationFrame);
            times[index].push(timeFrame(player));
        }
    }
    const median = (list) => list.slice(warmUp).sort((a, b) => a - b)[frames >> 1];
    return players.map(([name, player], index) => ({
        name,
        particles: player.count(),
        updating: median(times[index].map(({ updating }) => updating)),
        whole: median(times[index].map(({ whole }) => whole)),
    }));
};
