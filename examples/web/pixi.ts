// A campfire between two layers of a PixiJS scene, and an explosion at each click.
import { Effect, Renderer, World } from "mote";
import { Application, Graphics, RenderContainer, type WebGLRenderer } from "pixi.js";

const app = new Application();
await app.init({ preference: "webgl", resizeTo: window, background: "#101426" });
document.body.append(app.canvas);
const pixi = app.renderer as WebGLRenderer;

const campfire = await Effect.load("campfire.mfx");
const explosion = await Effect.load("explosion.mfx");
const world = new World();
const mote = new Renderer(pixi.gl);
world.spawn(campfire, { position: { x: 0, y: 100 } });

// The world lies in this container's frame, and is drawn in its turn.
const effects: RenderContainer = new RenderContainer({
    render(): void {
        const toClip = pixi.renderTarget.projectionMatrix.clone().append(effects.worldTransform);
        const { a, b, c, d, tx, ty } = toClip;
        mote.draw(world, { transform: [a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, tx, ty, 0, 1] });
    },
});
const hill = new Graphics().ellipse(0, 520, 900, 460).fill("#182a22");
const fence = new Graphics();
for (let x = -150; x <= 150; x += 50) fence.roundRect(x - 8, 50, 16, 110, 4).fill("#3a2a1c");
app.stage.addChild(hill, effects, fence);

app.canvas.addEventListener("pointerdown", ({ offsetX: x, offsetY: y }) => {
    world.spawn(explosion, { position: effects.toLocal({ x, y }), scale: 0.6 });
});
app.ticker.add(({ deltaMS }) => {
    app.stage.position.set(app.screen.width / 2, app.screen.height / 2);
    world.update(deltaMS / 1000);
});
