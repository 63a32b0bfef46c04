"""`@operation` declares a route once, for authentication, validation, limits and the schema."""

from functools import wraps
from typing import Any, get_origin

from django.http.response import HttpResponseBase
from pydantic import BaseModel
from rest_framework.request import Request

from config.base import idempotency, levels, problems, rate_limits, schema
from config.base.language import language_of
from config.base.parsing import check_text, parse_json
from config.base.routes import Route, View
from config.base.validation import validate


class NoBody(BaseModel):
    """The body of a request that takes no fields. It exists so that unknown fields are refused."""


class operation(Route):
    """Decorates an APIView method. The method's docstring becomes its description in the schema.

    The method receives the arguments `body`, `query` and `key` (the Idempotency-Key), each only if
    the route declares it.
    """

    def __call__(self, method: View) -> View:
        @wraps(method)
        def checked(view: Any, request: Request, **path: Any) -> HttpResponseBase:
            self._admit(request)
            levels.check(request)
            given = self._input(request)
            rate_limits.admit(request, self.limits)
            response = method(view, request, **path, **given)
            response["Content-Language"] = language_of(request)
            return response

        return schema.describe(self, checked)

    def _admit(self, request: Request) -> None:
        caller = None if self.token == "ignored" else request.user
        general: rate_limits.RateLimit
        if caller is None:
            if self.token in ("required", "key"):
                raise problems.NOT_AUTHENTICATED()
            general = rate_limits.REQUESTS_BY_ADDRESS
        elif self.token == "key":
            general = rate_limits.REQUESTS_BY_KEY
        else:
            general = rate_limits.REQUESTS_BY_PLAYER
        rate_limits.admit(request, [general], still_to_pass=self.limits)

    def _input(self, request: Request) -> dict[str, Any]:
        given: dict[str, Any] = {}
        if self.query:
            given["query"] = _query(request, self.query)
        if request.method in ("GET", "HEAD"):
            return given
        data = _json(request)
        body = validate(self.body or NoBody, data)
        if self.body:
            given["body"] = body
        if self.idempotent:
            header = request.META.get("HTTP_IDEMPOTENCY_KEY")
            given["key"] = idempotency.read_key(header, request.path, data)
        return given


def _json(request: Request) -> Any:
    if not request.body.strip():
        return {}
    if request.content_type.strip().lower() != "application/json":
        raise problems.UNSUPPORTED_MEDIA_TYPE()
    return parse_json(request.body)


def _query(request: Request, shape: type[BaseModel]) -> Any:
    """Validate the query string. An empty value counts as absent.

    Unknown parameters are ignored, since client libraries add their own.
    """
    data: dict[str, Any] = {}
    for name, declared in shape.model_fields.items():
        if values := [value for value in request.query_params.getlist(name) if value]:
            check_text("".join(values), name)
            data[name] = values if get_origin(declared.annotation) is list else values[-1]
    return validate(shape, data, strict=False)
