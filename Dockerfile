FROM python:3.11-slim

WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && groupadd --gid 10001 durak \
    && useradd --uid 10001 --gid durak --no-create-home --home-dir /data durak \
    && install --directory --owner durak --group durak --mode 700 /data

# The database is durak.db in the working directory, and backups go beside it.
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["durak-bot"]
CMD ["run"]
