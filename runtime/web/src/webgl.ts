// The functions of OpenGL ES that runtime/gl/api.hpp lists, in terms of WebGL 2.
import type { Context } from "./context.js";
import type { Memory } from "./memory.js";

type Gl = WebGL2RenderingContext;
type Entry = (...args: number[]) => unknown;

const GL = globalThis.WebGL2RenderingContext;

/** These take the same numbers in both. */
const alike = [
    "activeTexture",
    "beginTransformFeedback",
    "blendEquationSeparate",
    "blendFuncSeparate",
    "blitFramebuffer",
    "colorMask",
    "copyBufferSubData",
    "depthFunc",
    "depthMask",
    "disable",
    "disableVertexAttribArray",
    "drawArrays",
    "drawArraysInstanced",
    "enable",
    "enableVertexAttribArray",
    "endTransformFeedback",
    "generateMipmap",
    "isEnabled",
    "pixelStorei",
    "texParameteri",
    "vertexAttribDivisor",
    "vertexAttribIPointer",
    "viewport",
] as const;

/** And these too, but for objects at the places that are listed. */
const withObjects = {
    attachShader: [0, 1],
    bindBuffer: [1],
    bindBufferBase: [2],
    bindBufferRange: [2],
    bindFramebuffer: [1],
    bindSampler: [1],
    bindTexture: [1],
    bindVertexArray: [0],
    compileShader: [0],
    framebufferTexture2D: [3],
    linkProgram: [0],
    uniform1i: [0],
    useProgram: [0],
} as const;

const kinds = ["Buffer", "Framebuffer", "Sampler", "Texture", "VertexArray"] as const;

/** Asking for one of these waits for the graphics process. Mote only puts them back afterwards. */
function defaultOf(which: number): number | undefined {
    switch (which) {
        case GL.DEPTH_FUNC:
            return GL.LESS;
        case GL.DEPTH_WRITEMASK:
        case GL.BLEND_SRC_RGB:
        case GL.BLEND_SRC_ALPHA:
            return 1;
        case GL.BLEND_DST_RGB:
        case GL.BLEND_DST_ALPHA:
            return 0;
        case GL.BLEND_EQUATION_RGB:
        case GL.BLEND_EQUATION_ALPHA:
            return GL.FUNC_ADD;
        default:
            return undefined;
    }
}

export function webglImports(memory: Memory, current: () => Context): Record<string, Entry> {
    const gl = (): Gl => current().gl;
    const object = (name: number): object => current().get(name) as object;
    const answer = (address: number, value: unknown): void => {
        const isList = Array.isArray(value) || ArrayBuffer.isView(value);
        const one = value instanceof Object && !isList ? current().nameOf(value) : Number(value);
        memory.integers.set(isList ? Array.from(value as number[], Number) : [one], address >> 2);
    };
    const texts = (count: number, addresses: number, sizes: number): string[] =>
        Array.from({ length: count }, (_, i) =>
            memory.text(
                memory.word(addresses + 4 * i),
                sizes ? memory.word(sizes + 4 * i) : undefined,
            ),
        );
    const giveLog = (log: string | null, room: number, size: number, address: number): void => {
        const place = memory.bytes.subarray(address, address + room - 1);
        const { written } = new TextEncoder().encodeInto(log ?? "", place);
        memory.bytes[address + written] = 0;
        if (size) answer(size, written);
    };
    /** The last two arguments are the type of the pixels, and their address. */
    const upload = (name: `tex${"" | "Sub"}Image${2 | 3}D`, args: number[]): void => {
        const address = args.pop() ?? 0;
        const view = args.at(-1) === GL.UNSIGNED_INT ? memory.words : memory.bytes;
        const pixels = address ? [view, address / view.BYTES_PER_ELEMENT] : [null];
        Reflect.apply(gl()[name], gl(), [...args, ...pixels]);
    };

    const entries: Record<string, Entry> = {
        webgl_is_lost: () => gl().isContextLost(),
        glGetIntegerv: (which, address) => {
            const known = current().isOwn ? defaultOf(which) : undefined;
            answer(address, known ?? gl().getParameter(which));
        },
        glGetIntegeri_v: (which, index, address) =>
            answer(address, gl().getIndexedParameter(which, index)),
        glCheckFramebufferStatus: (target) =>
            gl().getParameter(GL.DRAW_FRAMEBUFFER_BINDING)
                ? gl().checkFramebufferStatus(target)
                : GL.FRAMEBUFFER_COMPLETE,
        glGetFramebufferAttachmentParameteriv: (target, attachment, which, address) =>
            answer(address, gl().getFramebufferAttachmentParameter(target, attachment, which)),
        glClearBufferfv: (buffer, index, address) =>
            gl().clearBufferfv(buffer, index, memory.floats, address >> 2),

        glIsSampler: (name) => current().samplers.has(name),
        glSamplerParameteri: (name, which, value) => {
            const { samplers } = current();
            samplers.set(name, new Map(samplers.get(name)).set(which, value));
            gl().samplerParameteri(object(name), which, value);
        },
        glGetSamplerParameteriv: (name, which, address) =>
            answer(address, current().samplers.get(name)?.get(which)),

        glTexImage2D: (...args) => upload("texImage2D", args),
        glTexImage3D: (...args) => upload("texImage3D", args),
        glTexSubImage2D: (...args) => upload("texSubImage2D", args),
        glTexSubImage3D: (...args) => upload("texSubImage3D", args),

        glCreateShader: (type) => current().add(gl().createShader(type)),
        glShaderSource: (name, count, addresses, sizes) =>
            gl().shaderSource(object(name), texts(count, addresses, sizes).join("")),
        glGetShaderInfoLog: (name, room, size, address) =>
            giveLog(gl().getShaderInfoLog(object(name)), room, size, address),
        glDeleteShader: (name) => gl().deleteShader(current().remove(name)),
        glCreateProgram: () => current().add(gl().createProgram()),
        glTransformFeedbackVaryings: (name, count, addresses, mode) =>
            gl().transformFeedbackVaryings(object(name), texts(count, addresses, 0), mode),
        glGetProgramiv: (name, which, address) =>
            answer(address, gl().getProgramParameter(object(name), which)),
        glGetProgramInfoLog: (name, room, size, address) =>
            giveLog(gl().getProgramInfoLog(object(name)), room, size, address),
        glDeleteProgram: (name) => gl().deleteProgram(current().remove(name)),
        glGetUniformLocation: (program, address) => {
            const location = gl().getUniformLocation(object(program), memory.text(address));
            return current().add(location, program) || -1;
        },
        glUniform4fv: (name, count, address) =>
            count && gl().uniform4fv(object(name), memory.floats, address >> 2, 4 * count),
        glUniform4iv: (name, count, address) =>
            count && gl().uniform4iv(object(name), memory.integers, address >> 2, 4 * count),
        glUniform4uiv: (name, count, address) =>
            count && gl().uniform4uiv(object(name), memory.words, address >> 2, 4 * count),

        // To WebGL, a length of 0 means all the rest.
        glBufferData: (target, size, address, usage) =>
            address && size
                ? gl().bufferData(target, memory.bytes, usage, address, size)
                : gl().bufferData(target, size, usage),
        glGetBufferSubData: (target, offset, size, address) =>
            size && gl().getBufferSubData(target, offset, memory.bytes, address, size),
        glGetBufferParameteriv: (target, which, address) =>
            answer(address, gl().getBufferParameter(target, which)),
    };

    const define = (name: string, entry: Entry): void => {
        entries[`gl${name.charAt(0).toUpperCase()}${name.slice(1)}`] = entry;
    };
    for (const name of alike) define(name, (...args) => Reflect.apply(gl()[name], gl(), args));
    for (const [name, places] of Object.entries<readonly number[]>(withObjects)) {
        define(name, (...args) => {
            const given = args.map((arg, place) => (places.includes(place) ? object(arg) : arg));
            Reflect.apply(Reflect.get(gl(), name), gl(), given);
        });
    }
    for (const kind of kinds) {
        define(`gen${kind}s`, (count, address) => {
            for (let i = 0; i < count; i++)
                answer(address + 4 * i, current().add(gl()[`create${kind}`]()));
        });
        define(`delete${kind}s`, (count, address) => {
            for (let i = 0; i < count; i++)
                gl()[`delete${kind}`](current().remove(memory.word(address + 4 * i)));
        });
    }

    // A context may be lost within a call. It then gives nulls, which its functions do not take.
    const guard = (entry: Entry): Entry => {
        return (...args) => {
            try {
                return entry(...args);
            } catch (error) {
                if (gl().isContextLost()) return 0;
                throw error;
            }
        };
    };
    return Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, guard(entry)]));
}
