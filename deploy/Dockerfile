# The Caddyfile is built in, so that an upgrade which changes it replaces the proxy.
FROM caddy:2 AS proxy
COPY deploy/Caddyfile /etc/caddy/Caddyfile

# One image for the web processes, the workers, the sweeper and the migration step.
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/tefuda
WORKDIR /source
COPY pyproject.toml uv.lock README.md ./
RUN uv sync --frozen --no-cache --no-install-project
COPY config config
COPY games games
COPY community community
RUN uv sync --frozen --no-cache --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home tefuda
COPY --from=build /opt/tefuda /opt/tefuda
ENV PATH=/opt/tefuda/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/tefuda
EXPOSE 8000
CMD ["tefuda", "serve", "--host", "0.0.0.0", "--port", "8000"]
