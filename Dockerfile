# One process on SQLite. compose.yaml puts Caddy in front; see docs/hosting.md.

FROM debian:12-slim AS base
# Debian keeps only a package's latest version, so a pin would soon fail.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3-venv \
    && rm -rf /var/lib/apt/lists/*

FROM base AS build
COPY . /src
RUN python3 -m venv /opt/ladder && /opt/ladder/bin/pip install --no-cache-dir /src

FROM base
COPY --from=build /opt/ladder /opt/ladder
# A new volume takes this folder's owner and mode.
RUN useradd --uid 10001 --home-dir /var/lib/ladder ladder \
    && install -d -m 700 -o ladder -g ladder /var/lib/ladder
ENV PATH=/opt/ladder/bin:$PATH LADDER_DATA_DIR=/var/lib/ladder
USER 10001
WORKDIR /var/lib/ladder
VOLUME /var/lib/ladder
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["python3", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["ladder"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
