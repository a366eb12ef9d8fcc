"""Telling a logo by its bytes. Only a whole PNG, JPEG or WebP file passes, and none is decoded."""

import hashlib
import struct
import zlib
from collections.abc import Callable

from chalicelib.arcade.models import Logo
from chalicelib.problems import invalid

MOST_BYTES = 200_000
SMALLEST_SIDE, LARGEST_SIDE = 16, 1024
JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # baseline, extended and progressive, which browsers can draw
JPEG_SCAN = 0xDA
WEBP_ANIMATED = 0x02

Size = tuple[int, int]


def checked(file: bytes) -> Logo:
    if len(file) > MOST_BYTES:
        raise invalid("logo", f"A logo is at most {MOST_BYTES // 1000} kB.")
    media_type, (width, height) = _recognised(file)
    if not (min(width, height) >= SMALLEST_SIDE and max(width, height) <= LARGEST_SIDE):
        sides = f"{SMALLEST_SIDE} to {LARGEST_SIDE} pixels"
        raise invalid("logo", f"A logo's sides are {sides}, and this is {width} by {height}.")
    return Logo(hashlib.sha256(file).hexdigest()[:16], media_type, width, height)


def _recognised(file: bytes) -> tuple[str, Size]:
    formats: dict[bytes, tuple[str, Callable[[bytes], Size | None]]] = {
        b"\x89PNG\r\n\x1a\n": ("image/png", _png),
        b"\xff\xd8\xff": ("image/jpeg", _jpeg),
        b"RIFF": ("image/webp", _webp),
    }
    for signature, (media_type, measure) in formats.items():
        try:
            if file.startswith(signature) and (size := measure(file)):
                return media_type, size
        except struct.error:  # it ends too soon
            break
    raise invalid("logo", "A logo is a whole PNG, JPEG or WebP picture that does not move.")


def _png(file: bytes) -> Size | None:
    at, kinds = 8, []
    while at < len(file):
        length, kind = struct.unpack_from(">I4s", file, at)
        end = at + 8 + length
        if struct.unpack_from(">I", file, end) != (zlib.crc32(file[at + 4 : end]),):
            return None
        kinds.append(kind)
        at = end + 4
    whole = kinds[:1] == [b"IHDR"] and b"IDAT" in kinds and kinds[-1] == b"IEND"
    return struct.unpack_from(">II", file, 16) if whole and b"acTL" not in kinds else None


def _jpeg(file: bytes) -> Size | None:
    at, size = 2, None
    while True:
        lead, marker, length = struct.unpack_from(">BBH", file, at)
        if lead != 0xFF:
            return None
        if marker == JPEG_SCAN:
            return size if file.endswith(b"\xff\xd9") else None
        if marker in JPEG_FRAMES and not size:
            height, width = struct.unpack_from(">HH", file, at + 5)
            size = width, height
        at += 1 if marker == 0xFF else 2 + length


def _webp(file: bytes) -> Size | None:
    length, form, kind, head = struct.unpack_from("<I4s4s4x10s", file, 4)
    if (length, form) != (len(file) - 8, b"WEBP"):
        return None
    if kind == b"VP8 " and head[3:6] == b"\x9d\x01\x2a":
        width, height = struct.unpack_from("<HH", head, 6)
        return width & 0x3FFF, height & 0x3FFF
    if kind == b"VP8L" and head[0] == 0x2F:
        (bits,) = struct.unpack_from("<I", head, 1)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if kind == b"VP8X" and not head[0] & WEBP_ANIMATED:
        return int.from_bytes(head[4:7], "little") + 1, int.from_bytes(head[7:], "little") + 1
    return None
