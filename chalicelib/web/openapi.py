"""The OpenAPI 3.1 document, generated from the routes' signatures."""

import inspect
import re
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import msgspec

from chalicelib.web.replies import PROBLEM_TYPE, ProblemDocument
from chalicelib.web.routes import Route, Routes

Json = dict[str, Any]

SECURITY_SCHEMES = {
    "cookie": {"type": "apiKey", "in": "cookie", "name": "arcade_session"},
    "google": {"type": "http", "scheme": "bearer", "bearerFormat": "Google ID token"},
}


def describe(groups: Sequence[Routes]) -> Json:
    routes = [(group.tag, route) for group in groups for route in group.all]
    models: list[Any] = [ProblemDocument]
    for _, route in routes:
        models += [route.types[part] for part in ("body", "query", "return") if part in route.types]
    references, components = msgspec.json.schema_components(
        models, ref_template="#/components/schemas/{name}"
    )
    schemas = dict(zip(models, references, strict=True))

    paths: dict[str, Json] = {}
    for tag, route in routes:
        operation = _operation(route, schemas, components) | {"tags": [tag]}
        paths.setdefault(route.path, {})[route.method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Lambda Arcade",
            "version": "1",
            "description": "Accounts, runs and rankings. Errors are RFC 9457 problem documents.",
        },
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": SECURITY_SCHEMES},
    }


def _operation(route: Route, schemas: dict[Any, Json], components: Json) -> Json:
    summary, _, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
    operation: Json = {
        "operationId": "_".join([route.method.lower(), *re.findall(r"\w+", route.path)]),
        "summary": summary,
        "description": description,
        "parameters": _parameters(route, components),
        "responses": {
            str(route.status): {
                "description": HTTPStatus(route.status).phrase,
                "content": {"application/json": {"schema": schemas[route.types["return"]]}},
            },
            "default": {
                "description": "A problem",
                "content": {PROBLEM_TYPE: {"schema": schemas[ProblemDocument]}},
            },
        },
    }
    if model := route.types.get("body"):
        operation["requestBody"] = {
            "required": bool(components[model.__name__]["required"]),
            "content": {"application/json": {"schema": schemas[model]}},
        }
    needs = {provided.identity for provided in route.providers.values()} - {None}
    if needs:
        anonymous: list[Json] = [] if "required" in needs else [{}]
        operation["security"] = [*({name: []} for name in SECURITY_SCHEMES), *anonymous]
    return {key: value for key, value in operation.items() if value}


def _parameters(route: Route, components: Json) -> list[Json]:
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    if model := route.types.get("query"):
        fields = components[model.__name__]
        parameters += [
            {"name": name, "in": "query", "required": name in fields["required"], "schema": schema}
            for name, schema in fields["properties"].items()
        ]
    return parameters
