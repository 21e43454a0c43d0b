"""Schemathesis makes requests from our own description of the routes, sound and unsound."""

import pytest
import schemathesis
from fastapi import FastAPI
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from castlewall.generator.atlas import charts
from castlewall.server.app import PRIVATE, PUBLIC


def _all_routes():
    app = FastAPI()
    for router in [*PUBLIC, *PRIVATE]:
        app.include_router(router)
    return app.openapi()


SPEC = _all_routes()
SCHEMA = schemathesis.openapi.from_dict(SPEC)
ROUTES = [(path, method) for path, methods in SPEC["paths"].items() for method in methods]


def test_only_the_public_routes_are_described(guest):
    described = guest.ask("/openapi.json")["paths"]
    assert set(described) == {"/healthz", "/api/v1/levels/{level}/board", "/api/v1/solve"}
    assert all(described[path] == SPEC["paths"][path] for path in described)


@pytest.mark.parametrize(("path", "method"), ROUTES)
def test_no_request_is_answered_with_a_server_error(server, path, method):
    operation = SCHEMA[path][method]
    checks = [not_a_server_error]
    if not path.startswith("/app/"):
        checks += [response_schema_conformance, status_code_conformance]
    known = {"path_parameters": {"chart": charts()[-1].id}} if "{chart}" in path else {}
    modes = GenerationMode if operation.body else [GenerationMode.POSITIVE]

    @settings(max_examples=12, suppress_health_check=list(HealthCheck))
    @given(st.one_of(operation.as_strategy(generation_mode=mode, **known) for mode in modes))
    def send(case):
        case.call_and_validate(base_url=server.url, checks=checks)

    send()
