FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/tumbleword && /opt/tumbleword/bin/pip install --no-cache-dir /source

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /var/lib/tumbleword --no-create-home tumbleword \
    && install -d -o tumbleword -g tumbleword -m 700 /var/lib/tumbleword
COPY --from=build /opt/tumbleword /opt/tumbleword
ENV PATH=/opt/tumbleword/bin:$PATH \
    DATABASE_PATH=/var/lib/tumbleword/tumbleword.db \
    SQLITE_TMPDIR=/var/lib/tumbleword
USER 10001
WORKDIR /var/lib/tumbleword
VOLUME /var/lib/tumbleword
ENTRYPOINT ["tumbleword"]
CMD ["run"]
