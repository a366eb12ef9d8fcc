"""Refusals that a caller can act on. The web layer sends them as RFC 9457 problem documents."""


class Problem(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        *,
        field: str | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.field = field
        self.retry_after = retry_after


def invalid(field: str, detail: str) -> Problem:
    return Problem(422, "invalid_field", detail, field=field)
