import type { Context } from "./context.js";
import { call } from "./runtime.js";
import type { Color } from "./types.js";

const corners = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, gl_VertexID % 2 * 4 - 1, 0, 1); }`;
const leastAlpha = `#version 300 es
uniform lowp sampler2D drawn;
out mediump vec4 color;
void main() {
    color = texelFetch(drawn, ivec2(gl_FragCoord.xy), 0);
    color.a = max(max(color.r, color.g), max(color.b, color.a));
}`;

/** What a game does for its canvas, done for one that only Mote draws on. */
export class OwnCanvas {
    readonly #context: Context;
    #tools: { program: WebGLProgram; copy: WebGLTexture; losses: number } | undefined;

    constructor(context: Context) {
        this.#context = context;
    }

    paint(background: Color, draw: () => void): void {
        const { gl } = this.#context;
        const [r, g, b, a] = call<[number, number, number, number]>("premultiply", { background });
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.clearColor(r, g, b, a);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        draw();
        if (a < 1) this.#coverLight();
    }

    /** Added light has no alpha, and a page may drop it. It gets the least that can carry it. */
    #coverLight(): void {
        const { gl, losses } = this.#context;
        if (gl.isContextLost()) return;
        if (this.#tools?.losses !== losses)
            this.#tools = { program: makeProgram(gl), copy: gl.createTexture(), losses };
        gl.bindTexture(gl.TEXTURE_2D, this.#tools.copy);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
        const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
        gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 0, 0, width, height, 0);
        gl.useProgram(this.#tools.program);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
}

function makeProgram(gl: WebGL2RenderingContext): WebGLProgram {
    const program = gl.createProgram();
    for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
        const shader = gl.createShader(type);
        if (!shader) break;
        gl.shaderSource(shader, type === gl.VERTEX_SHADER ? corners : leastAlpha);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    return program;
}
