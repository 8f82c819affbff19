FROM golang:1.26-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends python3-pip
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN scripts/dist.sh /out

# The SIP proxy of deploy/cluster.
FROM debian:bookworm-slim AS kamailio
RUN apt-get update && apt-get install -y --no-install-recommends kamailio && rm -rf /var/lib/apt/lists/*
USER kamailio
ENTRYPOINT ["kamailio", "-DD", "-E", "-Y", "/tmp"]

FROM debian:bookworm-slim AS trunkline
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates espeak-ng libstdc++6 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --home-dir /var/lib/trunkline --shell /usr/sbin/nologin trunkline \
 && install -d -m 700 -o trunkline /var/lib/trunkline
COPY --from=build /out /opt/trunkline
COPY deploy/package/trunkline.yaml /etc/trunkline/
ENV PATH=/opt/trunkline/bin:$PATH
USER trunkline
VOLUME /var/lib/trunkline
ENTRYPOINT ["trunkline"]
CMD ["serve", "--config", "/etc/trunkline/trunkline.yaml"]
