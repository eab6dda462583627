"""Writes a group of images into the current folder, for images_test.cpp.

Beside each NAME it writes NAME.rgba, with the width, the height, a tolerance and the pixels that a
viewer shows, or NAME.refused, with words of the error. Pillow writes the forms that it can, and the
others are built from their specifications.
"""
import io
import itertools
import struct
import sys
import zlib
from pathlib import Path

from PIL import Image, ImageOps

W, H = 19, 5  # odd, so that rows need padding and tiles overhang
PLACES = [(x, y) for y in range(H) for x in range(W)]
PALETTE = [(i, 255 - i, i * 7 % 256) for i in range(256)]


def picture(color_at):
    image = Image.new("RGBA", (W, H))
    image.putdata([(*color_at(x, y), 255)[:4] for x, y in PLACES])
    return image


ART = picture(lambda x, y: (13 * x, 60 * y, 250 - 9 * x, 255 - 11 * x - y))
OPAQUE = ART.convert("RGB")


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def shows(name, data, image, tolerance=0):
    Path(name).write_bytes(data)
    header = f"{image.width} {image.height} {tolerance}\n".encode()
    Path(name + ".rgba").write_bytes(header + image.convert("RGBA").tobytes())


def refused(name, data, words):
    Path(name).write_bytes(data)
    Path(name + ".refused").write_text(words)


def packed(values, bits, order=">"):
    if bits in (16, 32):
        return struct.pack(order + ("H" if bits == 16 else "I") * len(values), *values)
    digits = "".join(format(value, f"0{bits}b") for value in values)
    digits += "0" * (-len(digits) % 8)
    return int(digits, 2).to_bytes(len(digits) // 8, "big")


def tiff(samples_at, photometric, bits=8, planar=False, tiled=False, order="<", tags=None):
    count = len(samples_at(0, 0))
    across, down = (16, 16) if tiled else (W, 2)
    blocks = []
    for plane in [[i] for i in range(count)] if planar else [range(count)]:
        for top, left in itertools.product(range(0, H, down), range(0, W, across)):
            rows = range(top, top + down if tiled else min(top + down, H))
            blocks.append(zlib.compress(b"".join(
                packed([samples_at(min(x, W - 1), min(y, H - 1))[i]
                        for x in range(left, left + across) for i in plane], bits, order)
                for y in rows)))
    sizes = [len(block) for block in blocks]
    offsets = list(itertools.accumulate([8] + sizes[:-1]))
    fields = {256: [W], 257: [H], 258: [bits] * count, 259: [8], 262: [photometric], 277: [count],
              284: [2 if planar else 1], **(tags or {})}
    fields.update({322: [across], 323: [down], 324: offsets, 325: sizes} if tiled else
                  {273: offsets, 278: [down], 279: sizes})
    body, entries = b"".join(blocks), b""
    body += bytes(len(body) % 2)
    for tag, values in sorted(fields.items()):
        value = packed(values, 16, order)
        if len(value) > 4:
            value, body = struct.pack(order + "I", 8 + len(body)), body + value
        entries += struct.pack(order + "HHI4s", tag, 3, len(values), value)
    return ((b"II" if order == "<" else b"MM") + struct.pack(order + "HI", 42, 8 + len(body)) +
            body + struct.pack(order + "H", len(fields)) + entries + bytes(4))


def orientations():
    for number, order in itertools.product(range(1, 9), "<>"):
        exif = (b"Exif\0\0" + (b"II" if order == "<" else b"MM") +
                struct.pack(order + "HIH HHII HHIH2x I", 42, 8, 2, 256, 4, 1, W, 274, 3, 1, number, 0))
        name = f"{number}-{'little' if order == '<' else 'big'}"
        png = saved(ART, "PNG", exif=exif)
        turned = ImageOps.exif_transpose(Image.open(io.BytesIO(png)))
        assert turned.size == ((H, W) if number > 4 else (W, H))
        shows(name + ".png", png, turned)
        shows(name + ".webp", saved(ART, "WEBP", lossless=True, exif=exif), turned)
        shows(name + ".jpg", saved(OPAQUE, "JPEG", quality=100, subsampling=0, exif=exif),
              turned.convert("RGB"), 4)
        shows(name + ".tif", tiff(lambda *at: ART.getpixel(at), 2, order=order,
                                  tags={274: [number], 338: [2]}), turned)
        luma = OPAQUE.convert("YCbCr")
        shows(name + "-ycbcr.tif", tiff(lambda *at: luma.getpixel(at), 6, order=order,
                                        tags={274: [number], 530: [1, 1]}), turned.convert("RGB"), 3)


def tiffs():
    color_map = [color[channel] * 257 for channel in range(3) for color in PALETTE]
    # Each has its photometric number, its samples as bytes, and the colour that they mean.
    spaces = {
        "white-is-zero": (0, lambda r, g, b: [r], lambda r, g, b: [255 - r] * 3),
        "grey": (1, lambda r, g, b: [r], lambda r, g, b: [r] * 3),
        "rgb": (2, lambda r, g, b: [r, g, b], lambda r, g, b: [r, g, b]),
        "palette": (3, lambda r, g, b: [r], lambda r, g, b: PALETTE[r]),
        "cmyk": (5, lambda r, g, b: [255 - r, 255 - g, 255 - b, 0], lambda r, g, b: [r, g, b]),
    }
    for space, bits, planar, tiled, alpha in itertools.product(spaces, (8, 16), *[(0, 1)] * 3):
        if space == "palette" and bits == 16:
            continue
        photometric, store, mean = spaces[space]
        tags = {**({338: [2]} if alpha else {}), **({320: color_map} if space == "palette" else {})}

        def with_alpha(convert, at):
            *color, opacity = ART.getpixel(at)
            return [*convert(*color), *[opacity] * alpha]

        # An offset below half a level makes the two bytes of a sample differ.
        def samples(*at):
            return [v if bits == 8 else v * 257 + (0 < v < 200) * 40 for v in with_alpha(store, at)]

        shows(f"{space}-{bits}-planar{planar}-tiled{tiled}-alpha{alpha}.tif",
              tiff(samples, photometric, bits, planar, tiled, "<>"[tiled], tags),
              picture(lambda *at: with_alpha(mean, at)))
    for bits in (1, 2, 4, 12, 32):
        most = 2 ** bits - 1
        shows(f"grey-alpha-{bits}.tif",
              tiff(lambda x, y: [most * x // (W - 1), most * y // (H - 1)], 1, bits, tags={338: [2]}),
              picture(lambda x, y: [round(most * x // (W - 1) / most * 255)] * 3 +
                      [round(most * y // (H - 1) / most * 255)]))
    shows("premultiplied.tif", tiff(lambda x, y: [x, y, 51, 51], 2, tags={338: [1]}),
          picture(lambda x, y: (5 * x, 5 * y, 255, 51)))
    shows("undeclared-alpha.tif", tiff(lambda *at: ART.getpixel(at), 2), ART)
    shows("second-extra-sample.tif",
          tiff(lambda *at: [*OPAQUE.getpixel(at), 7, ART.getpixel(at)[3]], 2, tags={338: [0, 2]}), ART)
    shows("lzw.tif", saved(ART, "TIFF", compression="tiff_lzw"), ART)
    shows("plain.tif", saved(ART, "TIFF"), ART)
    shows("jpeg.tif", saved(OPAQUE, "TIFF", compression="jpeg", quality=100), OPAQUE, 4)
    refused("float.tif", saved(Image.new("F", (2, 2)), "TIFF"), "floating-point")
    refused("lab-alpha.tif", tiff(lambda x, y: [x, 0, 0, y], 8, tags={338: [2]}), "TIFF with alpha")


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def ios_png(color_type, samples_at):
    rows = b"".join(b"\0" + bytes(v for x in range(W) for v in samples_at(x, y)) for y in range(H))
    return (b"\x89PNG\r\n\x1a\n" + png_chunk(b"CgBI", b"\x50\x00\x20\x02") +
            png_chunk(b"IHDR", struct.pack(">IIBBBBB", W, H, 8, color_type, 0, 0, 0)) +
            png_chunk(b"IDAT", zlib.compress(rows)[2:-4]) + png_chunk(b"IEND", b""))


def pngs_and_jpegs():
    shows("plain.png", saved(ART, "PNG"), ART)
    shows("ios.png", ios_png(6, lambda x, y: (x, y, 51, 51)), picture(lambda x, y: (255, 5 * y, 5 * x, 51)))
    shows("ios-opaque.png", ios_png(2, lambda *at: OPAQUE.getpixel(at)[::-1]), OPAQUE)
    refused("ios-grey.png", ios_png(4, lambda x, y: (x, 99)), "CgBI")
    for progressive in (False, True):
        jpeg = saved(OPAQUE, "JPEG", quality=100, subsampling=0, progressive=progressive)
        # A phone appends a video or a second picture, with markers of its own.
        shows(f"with-tail-{progressive}.jpg", jpeg + b"\xff\xd8\xff\xda" + b"tail" * 50, OPAQUE, 4)
    plain = saved(OPAQUE, "JPEG")
    counts = plain.index(b"\xff\xc4") + 5
    refused("long-table.jpg", plain[:counts] + b"\xff" * 16 + plain[counts + 16:], "damaged")
    refused("arithmetic.jpg", plain.replace(b"\xff\xc0", b"\xff\xc9", 1), "arithmetic-coded")
    refused("deep.jpg", plain.replace(b"\xff\xc0\x00\x11\x08", b"\xff\xc0\x00\x11\x0c", 1), "12-bit")


def bmp(header, table, pixels):
    start = 14 + len(header) + len(table)
    return struct.pack("<2sI4xI", b"BM", start + len(pixels), start) + header + table + pixels


def bmps():
    def header(bits, compression, height=H, size=40):
        return struct.pack("<IiiHHI20x", size, W, height, 1, bits, compression)

    def table(count, padding=b"\0"):
        return b"".join(bytes(color[::-1]) + padding for color in PALETTE[:count])

    def rows(row_at):
        return b"".join(row_at(y) + bytes(-len(row_at(y)) % 4) for y in reversed(range(H)))

    for mode in ("1", "L", "P", "RGB"):
        shows(f"{mode}.bmp", saved(OPAQUE.convert(mode), "BMP"), OPAQUE.convert(mode))
    for bits, compression in ((8, 1), (4, 2)):
        # A run of 14, and then 5 pixels as they are, whose bytes need padding.
        def index(x, y):
            return x - 14 + y if x >= 14 else y + (x % 2 * 9 if bits == 4 else 0)

        runs = b"".join(bytes([14]) + packed([index(x, y) for x in range(8 // bits)], bits) + b"\0\5" +
                        packed([index(x, y) for x in range(14, W)], bits) + b"\0" + b"\0\0"
                        for y in reversed(range(H)))
        shows(f"runs-{bits}.bmp", bmp(header(bits, compression), table(16), runs + b"\0\1"),
              picture(lambda *at: PALETTE[index(*at)]))
    shows("jump.bmp", bmp(header(8, 1), table(4), b"\0\2\3\1" + b"\2\3" + b"\0\1"),
          picture(lambda x, y: PALETTE[3] if y == H - 2 and x in (3, 4) else (0, 0, 0, 0)))
    shows("from-the-top.bmp", bmp(header(8, 0, -H), table(256), rows(lambda y: bytes([y] * W))),
          picture(lambda x, y: PALETTE[H - 1 - y]))
    shows("os2.bmp", bmp(struct.pack("<IHHHH", 12, W, H, 1, 8), table(256, b""),
                         rows(lambda y: bytes(255 - x - y for x in range(W)))),
          picture(lambda x, y: PALETTE[255 - x - y]))
    masks = struct.pack("<4I", 0xFF, 0xFF00, 0xFF0000, 0xFF000000)
    shows("masks.bmp", bmp(header(32, 3, size=56) + masks, b"",
                           rows(lambda y: ART.crop((0, y, W, y + 1)).tobytes())), ART)
    refused("no-such-color.bmp", bmp(header(8, 1), table(4), b"\2\4\0\1"), "damaged")
    refused("holds-a-png.bmp", bmp(header(0, 5), b"", saved(ART, "PNG")), "holds a JPEG, a PNG")


def tgas():
    def tga(bits, descriptor, pixels):
        return struct.pack("<2xB9xHHBB", 2, W, H, bits, descriptor) + pixels

    for mode, rle, orientation in itertools.product(("L", "LA", "P", "RGB", "RGBA"), (0, 1), (-1, 1)):
        image = (ART if "A" in mode else OPAQUE).convert(mode)
        shows(f"{mode}-{rle}-{orientation}.tga", saved(image, "TGA", rle=rle, orientation=orientation), image)
    shows("from-the-right.tga", tga(32, 0x38, ART.tobytes("raw", "BGRA")), ImageOps.mirror(ART))
    shows("unused-alpha.tga", tga(32, 0x20, bytes([1, 2, 3, 0] * W * H)), picture(lambda x, y: (3, 2, 1)))
    shows("alpha-bit.tga", tga(16, 0x21, packed([x % 2 << 15 | 31 << 10 for x, _ in PLACES], 16, "<")),
          picture(lambda x, y: (255, 0, 0, x % 2 * 255)))
    refused("interleaved.tga", tga(24, 0x40, OPAQUE.tobytes()), "interleaved")
    # Cut off before its footer, this is a whole TGA with another meaning.
    first = tga(32, 0x28, bytes([10, 20, 51, 51] * W * H))
    shows("premultiplied-uncut.tga", first + struct.pack("<H492xB", 495, 4) +
          struct.pack("<I4x18s", len(first), b"TRUEVISION-XFILE."), picture(lambda x, y: (255, 100, 50, 51)))


def gifs_and_webps():
    indexed = Image.new("P", (W, H))
    indexed.putpalette([v for color in PALETTE for v in color])
    indexed.putdata([x + y for x, y in PLACES])
    shows("plain.gif", saved(indexed, "GIF", interlace=False), indexed)
    tall = indexed.resize((W, 4 * H))
    shows("interlaced.gif", saved(tall, "GIF", interlace=True), tall)
    shows("clear.gif", saved(indexed, "GIF", transparency=3, optimize=False),
          picture(lambda x, y: (0, 0, 0, 0) if x + y == 3 else PALETTE[x + y]))
    shows("animated.gif", saved(indexed, "GIF", save_all=True, append_images=[ImageOps.flip(indexed)]), indexed)
    wider = bytearray(saved(indexed, "GIF"))
    wider[6], wider[11] = W + 2, 1
    shows("small-frame.gif", wider, indexed.convert("RGBA").crop((0, 0, W + 2, H)))

    shows("lossless.webp", saved(ART, "WEBP", lossless=True), ART)
    flat = picture(lambda x, y: (200, 90, 30, 255 - 11 * x))
    shows("lossy.webp", saved(flat, "WEBP", quality=100), flat, 3)
    shows("animated.webp", saved(ART, "WEBP", lossless=True, save_all=True,
                                 append_images=[ImageOps.flip(ART)]), ART)


globals()[sys.argv[1]]()
