"""Checks an uploaded image, and drops what a camera wrote into it besides the picture."""

from io import BytesIO
from xml.etree import ElementTree

from django.utils.translation import gettext as _

from lessons.authoring.refusal import Refusal

# Of all frames together. A small file can unpack to gigabytes.
MAX_PIXELS = 50_000_000
# A page shows no more than this, and a phone's photo would take a class's network long to load.
MAX_SIDE = 2400
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "GIF": "gif", "WEBP": "webp"}
_KEPT = ("transparency", "duration", "loop", "background")


def clean_image(name: str, content: bytes) -> tuple[str, bytes]:
    """The suffix that fits the content, and the content to store."""
    from PIL import Image  # On first use: most web processes never need its memory.

    try:
        return _svg(content) if name.lower().endswith(".svg") else _redrawn(content)
    except Image.DecompressionBombError:
        raise Refusal(_("“%(name)s” has more than 50 megapixels. Make it smaller.") % {"name": name}) from None
    except (OSError, ValueError, SyntaxError, LookupError, EOFError):
        unreadable = _("“%(name)s” cannot be read as an image. Use PNG, JPEG, GIF, WebP or SVG.")
        raise Refusal(unreadable % {"name": name}) from None


def _svg(content: bytes) -> tuple[str, bytes]:
    # It stays as it is: the headers that it is served with keep its scripts from running.
    if ElementTree.fromstring(content).tag != "{http://www.w3.org/2000/svg}svg":
        raise ValueError
    return "svg", content


def _redrawn(content: bytes) -> tuple[str, bytes]:
    from PIL import Image, ImageOps

    image, output = Image.open(BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"]), BytesIO()
    suffix = _SUFFIXES[str(image.format)]
    frames = 1 if suffix == "jpg" else getattr(image, "n_frames", 1)
    if image.width * image.height * frames > MAX_PIXELS:
        raise Image.DecompressionBombError
    if frames == 1:
        image.thumbnail((MAX_SIDE, MAX_SIDE))
        ImageOps.exif_transpose(image, in_place=True)
    image.info = {name: value for name, value in image.info.items() if name in _KEPT}
    image.save(output, Image.registered_extensions()[f".{suffix}"], save_all=frames > 1, quality=90, comment=b"")
    return suffix, output.getvalue()
