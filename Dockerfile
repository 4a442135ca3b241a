# The full image has a compiler, which better-sqlite3 needs wherever it has no ready-made binary.
FROM node:26-trixie AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY scripts scripts
COPY src src
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:26-trixie-slim
ENV NODE_ENV=production DATABASE_PATH=/data/afterword.db HEALTH_PORT=8081
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json ./
COPY migrations migrations
RUN ln -s /app/dist/cli.js /usr/local/bin/afterword && install -d -m 700 -o node -g node /data
USER node
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.HEALTH_PORT).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["afterword"]
CMD ["run"]
