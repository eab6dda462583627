// A tornado among pillars. Mote draws after the scene, with its camera and into its depth buffer.
import { Effect, Renderer, World } from "mote";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const three = new THREE.WebGLRenderer({ antialias: true });
document.body.append(three.domElement);
const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 100);
camera.position.set(0, 3, 9);
const orbit = new OrbitControls(camera, three.domElement);
orbit.target.set(0, 2, 0);

const scene = new THREE.Scene();
scene.background = new THREE.Color("#141824");
scene.add(new THREE.HemisphereLight("#c8d4ff", "#302418", 2.5));
const stone = new THREE.MeshStandardMaterial({ color: "#55596a" });
scene.add(new THREE.Mesh(new THREE.CylinderGeometry(5, 5, 0.2, 48).translate(0, -0.1, 0), stone));
for (let i = 0; i < 5; i++) {
    const pillar = new THREE.Mesh(new THREE.BoxGeometry(0.5, 3, 0.5), stone);
    pillar.position.setFromCylindricalCoords(3.2, (i * 2 * Math.PI) / 5, 1.5);
    scene.add(pillar);
}

const tornado = await Effect.load("tornado.mfx");
const world = new World();
const mote = new Renderer(three.getContext() as WebGL2RenderingContext);
mote.simulate(world);
world.spawn(tornado);

function resize(): void {
    three.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

const timer = new THREE.Timer();
three.setAnimationLoop(() => {
    world.update(Math.min(timer.update().getDelta(), 0.1));
    orbit.update();
    three.render(scene, camera);
    mote.draw(world, { camera });
});
