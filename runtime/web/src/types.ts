export interface Point {
    x: number;
    y: number;
    z: number;
}

/** A vector of three.js or a point of PixiJS will do. Without `z` it is 0. */
export type Vector = { x: number; y: number; z?: number } | readonly number[];
export type Quaternion = { x: number; y: number; z: number; w: number } | readonly number[];
/** Sixteen numbers, by columns. */
export type Matrix = ArrayLike<number>;
/** As in CSS, with the alpha last: "#ff8800" or "#ff880080". */
export type Color = string;
export type Value = number | boolean | Vector | Color;
export type Bytes = ArrayBuffer | ArrayBufferView;

export interface Size {
    width: number;
    height: number;
}

export interface Rectangle extends Size {
    x: number;
    y: number;
}
