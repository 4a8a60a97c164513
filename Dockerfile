# Epeire with Chromium, for CI jobs and workers. See docs/installing.md.
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked -p epeire

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates chromium chromium-sandbox fonts-liberation tini tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 epeire \
    && install -d -o epeire /projects
COPY --from=build /source/target/release/epeire /usr/local/bin/epeire
USER epeire
WORKDIR /projects
# tini reaps the browser's processes, and passes signals on.
ENTRYPOINT ["tini", "--", "epeire"]
CMD ["--help"]
