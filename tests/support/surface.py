"""What games import from the platform and the kit, read from their source."""

import ast
import importlib
import inspect
import re
from collections import defaultdict

SHIPPED = ["cybertyper", "platformer", "empires", "dungeon"]


def platform_imports(root):
    """Names by module, such as {"runs.tickets": {"issue"}}."""
    used = defaultdict(set)
    for file in (f for game in SHIPPED for f in (root / "chalicelib/games" / game).rglob("*.py")):
        nodes, modules = list(ast.walk(ast.parse(file.read_text()))), {}
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and re.match(r"chalicelib(?!\.games)", node.module):
                for each in node.names:
                    path = f"{node.module}.{each.name}"
                    if (root / f"{path.replace('.', '/')}.py").exists():
                        modules[each.asname or each.name] = path
                    else:
                        used[node.module].add(each.name)
        for node in nodes:
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in modules:
                used[modules[node.value.id]].add(node.attr)
    return {module.removeprefix("chalicelib."): names for module, names in used.items()}


def kit_imports(root):
    """Names by file, such as {"api.ts": {"api"}}."""
    used = defaultdict(set)
    for file in (f for g in SHIPPED for f in (root / "static_site/src/games" / g).rglob("*.ts*")):
        if ".test." not in file.name:
            for names, path in re.findall(
                r'import ([^;]*?) from "[./]+kit/(.+)"', file.read_text()
            ):
                used[path] |= set(re.findall(r"\w+", re.sub(r" as \w+", "", names))) - {"type"}
    return dict(used)


def shape(module, name):
    """Each parameter of a function, or of a class and its methods, with "?" if it is optional."""

    def parameters(function):
        try:
            found = inspect.signature(function).parameters.values()
        except (TypeError, ValueError):  # a constant, or an exception without its own __init__
            return []
        return [p.name + "?" * (p.default is not p.empty or "VAR" in p.kind.name) for p in found]

    thing = getattr(importlib.import_module(f"chalicelib.{module}"), name)
    if not inspect.isclass(thing):
        return {"": parameters(thing) if inspect.isfunction(thing) else []}
    members = {key: value for key, value in vars(thing).items() if not key.startswith("_")}
    kept = {k: v for k, v in members.items() if inspect.isfunction(v) or isinstance(v, property)}
    return {"": parameters(thing)} | {key: parameters(value) for key, value in kept.items()}


def describe(root):
    platform = {
        module: {name: shape(module, name) for name in sorted(names)}
        for module, names in sorted(platform_imports(root).items())
    }
    return {
        "platform": platform,
        "kit": {k: sorted(v) for k, v in sorted(kit_imports(root).items())},
    }
