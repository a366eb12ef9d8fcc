"""The site's `manifest.webmanifest`, for an arcade with a name or logo of its own."""

from typing import Any

from chalicelib.arcade.models import Settings

SMALLEST_ICON = 192
USUAL_ICONS = [
    {"src": "/icons/192.png", "sizes": "192x192", "type": "image/png"},
    {"src": "/icons/512.png", "sizes": "512x512", "type": "image/png"},
    {"src": "/icons/maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
]


def of(settings: Settings) -> dict[str, Any]:
    icons = USUAL_ICONS
    # A browser will not install an app whose only icon is small or oblong.
    if (logo := settings.logo) and logo.width == logo.height >= SMALLEST_ICON:
        sizes = f"{logo.width}x{logo.height}"
        icons = [{"src": logo.address, "sizes": sizes, "type": logo.media_type}]
    return {
        "id": "/",
        "name": settings.name,
        "short_name": settings.name,
        "description": "Browser games with leaderboards you can trust.",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#090614",
        "theme_color": "#090614",
        "categories": ["games"],
        "icons": icons,
    }
