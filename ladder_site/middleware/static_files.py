from typing import Any

from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]  # WhiteNoise is untyped
    """Answers with whole files: they are small, and WhiteNoise's streams are not asynchronous."""

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        # GZipMiddleware weakens the ETag that goes out, and WhiteNoise knows only the strong one.
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
        stream = WhiteNoiseMiddleware.serve(static_file, request)
        response = HttpResponse(stream.getvalue(), status=stream.status_code)
        response.headers = stream.headers
        if stream.file_to_stream:
            stream.file_to_stream.close()
        return response
