"""The OpenAPI 3.1 document, generated from the routes' signatures."""

import inspect
import re
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import msgspec

from chalicelib.web.replies import (
    CSV_TYPE,
    HTML_TYPE,
    IMAGE_TYPES,
    PROBLEM_TYPE,
    Csv,
    Html,
    Image,
    ProblemDocument,
)
from chalicelib.web.routes import Route, Routes

Json = dict[str, Any]

REF = "#/components/schemas/"
REFERENCES = re.compile(f'"{REF}([^"]+)"')
TEXT_TYPES: dict[object, str] = {Csv: CSV_TYPE, Html: HTML_TYPE}
SECURITY_SCHEMES = {
    "cookie": {"type": "apiKey", "in": "cookie", "name": "arcade_session"},
    "google": {"type": "http", "scheme": "bearer", "bearerFormat": "Google ID token"},
}


def describe(groups: Sequence[Routes]) -> Json:
    """Return the document. Of two models with one name, the earlier group's keeps it."""
    routes = [(group.tag, route) for group in groups for route in group.all]
    models: list[Any] = [ProblemDocument]
    for _, route in routes:
        models += [route.types[part] for part in ("body", "query", "return") if part in route.types]
    models = [model for model in models if model not in (*TEXT_TYPES, Image)]
    references, components = msgspec.json.schema_components(models, ref_template=REF + "{name}")
    schemas = dict(zip(models, references, strict=True))

    paths: dict[str, Json] = {}
    for tag, route in routes:
        operation = _operation(route, schemas, components) | {"tags": [tag]}
        paths.setdefault(route.path, {})[route.method.lower()] = operation
    document = {
        "openapi": "3.1.0",
        "info": {
            "title": "Lambda Arcade",
            "version": "1",
            "description": "Accounts, runs and rankings. Errors are RFC 9457 problem documents.",
        },
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": SECURITY_SCHEMES},
    }
    return _with_short_names(document)


def _with_short_names(document: Json) -> Json:
    """Rename the models that msgspec has named by module, since they share a class name.

    The first to be used keeps the class name, and the others get their route's tag before it.
    """
    schemas = document["components"]["schemas"]
    names: dict[str, str] = {}

    def visit(part: object, tag: str) -> None:
        for name in REFERENCES.findall(msgspec.json.encode(part).decode()):
            if name not in names:
                short = schemas[name]["title"] if "." in name else name
                prefixed = re.sub(r"\W", "", tag.title()) + short
                names[name] = next(n for n in (short, prefixed, name) if n not in names.values())
                visit(schemas[name], tag)

    for operations in document["paths"].values():
        for operation in operations.values():
            visit(operation, operation["tags"][0])
    visit([REF + name for name in schemas], "Other")  # those of queries, which nothing refers to
    document["components"]["schemas"] = {names.get(n, n): each for n, each in schemas.items()}
    text = REFERENCES.sub(
        lambda found: f'"{REF}{names.get(found[1], found[1])}"',
        msgspec.json.encode(document).decode(),
    )
    return msgspec.json.decode(text, type=Json)


def _operation(route: Route, schemas: dict[Any, Json], components: Json) -> Json:
    summary, _, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
    operation: Json = {
        "operationId": "_".join([route.method.lower(), *re.findall(r"\w+", route.path)]),
        "summary": summary,
        "description": description,
        "parameters": _parameters(route, schemas, components),
        "responses": {
            str(route.status): {
                "description": HTTPStatus(route.status).phrase,
                "content": _content(route.types["return"], schemas),
            },
            "default": {
                "description": "A problem",
                "content": {PROBLEM_TYPE: {"schema": schemas[ProblemDocument]}},
            },
        },
    }
    if route.cache_seconds:
        about = f"A public reply may be up to {route.cache_seconds} seconds old."
        operation["responses"][str(route.status)]["headers"] = {
            "Cache-Control": {"description": about, "schema": {"type": "string"}}
        }
    if model := route.types.get("body"):
        operation["requestBody"] = {
            "required": bool(_fields(schemas[model], components)["required"]),
            "content": {"application/json": {"schema": schemas[model]}},
        }
    needs = {provided.identity for provided in route.providers.values()} - {None}
    if needs:
        anonymous: list[Json] = [] if "required" in needs else [{}]
        operation["security"] = [*({name: []} for name in SECURITY_SCHEMES), *anonymous]
    for provided in route.providers.values():
        if provided.role:
            operation |= {"x-role": provided.role, "x-recent-login": provided.recent_login}
    return {key: value for key, value in operation.items() if value}


def _content(reply: object, schemas: dict[Any, Json]) -> Json:
    if reply is Image:
        return {media_type: {} for media_type in IMAGE_TYPES}
    if reply in TEXT_TYPES:
        return {TEXT_TYPES[reply]: {"schema": {"type": "string"}}}
    return {"application/json": {"schema": schemas[reply]}}


def _parameters(route: Route, schemas: dict[Any, Json], components: Json) -> list[Json]:
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    if model := route.types.get("query"):
        fields = _fields(schemas[model], components)
        parameters += [
            {"name": name, "in": "query", "required": name in fields["required"], "schema": schema}
            for name, schema in fields["properties"].items()
        ]
    return parameters


def _fields(reference: Json, components: Json) -> Json:
    fields: Json = components[reference["$ref"].removeprefix(REF)]
    return fields
