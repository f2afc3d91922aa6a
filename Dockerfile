# docs/host/container.md says how to run the image, and what has been tried.
# With --build-context package=FOLDER, it installs the .deb in that folder and compiles nothing.
ARG BASE=docker.io/library/debian:12-slim

FROM $BASE AS build
COPY . /cursus
RUN /cursus/scripts/package

FROM scratch AS package
COPY --from=build /cursus/build/cursus_*.deb /

FROM $BASE
# The user's number is fixed, so that a volume outlives the image that made it.
RUN --mount=type=bind,from=package,target=/mnt \
    groupadd --system --gid 900 cursus \
 && useradd --system --uid 900 --gid 900 --home-dir /var/lib/cursus --shell /usr/sbin/nologin cursus \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /mnt/cursus_*.deb \
 && rm -rf /etc/cursus/cursus.toml /var/lib/apt/lists/* /var/cache/apt/archives/*.deb
COPY --chmod=755 packaging/container/start /usr/local/bin/cursus-start
USER 900:900
WORKDIR /var/lib/cursus
VOLUME /var/lib/cursus
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["cursus-start", "health"]
ENTRYPOINT ["cursus-start"]
CMD ["serve"]
