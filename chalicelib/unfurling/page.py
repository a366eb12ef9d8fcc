"""The page that a chat's crawler is given: Open Graph tags, and no script."""

from html import escape
from urllib.parse import quote

from chalicelib import settings
from chalicelib.arcade import in_force
from chalicelib.unfurling.cards import ARCADE, Card

PICTURE_WIDTH, PICTURE_HEIGHT = 1200, 630


def written(card: Card, picture: str, path: list[str] | None) -> str:
    """Return the page. Give `path` only if it names something, so as to echo no caller's text."""
    origin = settings.current().public_origin or ""
    arcade = in_force.for_show()
    properties = {
        "type": "website",
        "site_name": arcade.name,
        "title": card.title,
        "description": card.description,
        "image": origin + picture,
        "image:width": str(PICTURE_WIDTH),
        "image:height": str(PICTURE_HEIGHT),
    }
    shape = "summary_large_image"
    if picture == ARCADE.picture and (logo := arcade.logo):  # the usual one shows the usual name
        shape = "summary"
        properties["image"] = origin + logo.address
        properties |= {"image:width": str(logo.width), "image:height": str(logo.height)}
    if path:
        properties["url"] = "/".join([origin, *(quote(part, safe="") for part in path)])
    tags = "\n".join(
        f'<meta property="og:{name}" content="{escape(value)}">'
        for name, value in properties.items()
    )
    # `noindex`, since a link is all that guards a challenge or something unlisted.
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>{escape(card.title)}</title>
<meta name="description" content="{escape(card.description)}">
<meta name="robots" content="noindex">
<meta name="twitter:card" content="{shape}">
{tags}
</head>
<body>
<h1>{escape(card.title)}</h1>
<p>{escape(card.description)}</p>
<p><a href="?app=1">Open it</a></p>
</body>
</html>
"""
