# Build from the project's top folder: docker build -f deploy/Dockerfile -t brawl-server .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts/packages.sh scripts/
RUN bash -c 'source scripts/packages.sh && install_packages "${server_packages[@]}" ca-certificates'
COPY . .
RUN cmake --preset server && cmake --build build --target brawl-server brawl-bot --parallel "$(nproc)"
# The image is the program, the libraries that it loads, and the authorities that vouch for a webhook's certificate.
# Any uid may write to /data; the server's files there are readable by that uid alone.
RUN install -D -s build/bin/brawl-server /image/usr/bin/brawl-server \
    && ldd build/bin/brawl-server | grep -o '/[^ ]*' | xargs cp --parents --dereference --target-directory=/image \
    && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/usr/lib/ssl/cert.pem \
    && install -d -m 1777 /image/data /image/tmp

FROM scratch
COPY --from=build /image /
ENV PATH=/usr/bin BRAWL_DATA=/data BRAWL_HIDE_INVITE=true
USER 7717:7717
VOLUME /data
EXPOSE 7717
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["brawl-server", "health"]
ENTRYPOINT ["brawl-server"]
