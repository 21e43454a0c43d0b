"""Schemathesis makes requests from our own description of the routes, sound and unsound."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from castlewall.server.app import create_app
from castlewall.server.options import Options
from castlewall.server.routes import charts, operations, players
from tests.service.requests import requests_like

SPEC = create_app(Options()).openapi()
SCHEMA = schemathesis.openapi.from_dict(SPEC)
ROUTES = [(path, method) for path, methods in SPEC["paths"].items() for method in methods]
REPORTS = {
    "/app/charts/6x5-48/start": charts.StartReport,
    "/app/charts/6x5-48/unrank": charts.UnrankReport,
    "/app/charts/6x5-48/finish": charts.WinReport,
    "/app/name": players.Named,
    "/app/helped": operations.HelpReport,
}


def test_only_the_public_routes_are_described(guest):
    described = guest.ask("/openapi.json")["paths"]
    names = ("levels/{level}/board", "solve", "explain", "convert", "render")
    assert set(described) == {"/healthz", *(f"/api/v1/{name}" for name in names)}
    assert all(described[path] == SPEC["paths"][path] for path in described)


@pytest.mark.parametrize(("path", "method"), ROUTES)
def test_no_request_is_answered_with_a_server_error(server, path, method):
    operation = SCHEMA[path][method]
    checks = [not_a_server_error, response_schema_conformance, status_code_conformance]
    modes = GenerationMode if operation.body else [GenerationMode.POSITIVE]

    @settings(max_examples=12, suppress_health_check=list(HealthCheck))
    @given(st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes))
    def send(case):
        case.call_and_validate(base_url=server.url, checks=checks)

    send()


@pytest.mark.parametrize("path", REPORTS)
def test_no_report_from_a_browser_is_answered_with_a_server_error(guest, path):
    @settings(max_examples=12, deadline=None, suppress_health_check=list(HealthCheck))
    @given(requests_like(REPORTS[path]))
    def send(body):
        assert guest.post(path, content=body).status_code in (200, 422)

    send()
