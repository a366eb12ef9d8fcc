"""The reference rules. `static_site/src/games/platformer/rules/` is their twin, file for file."""
