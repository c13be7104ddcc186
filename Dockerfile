FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY commands commands
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts
# The compiler and the bundler are dependencies only for hosts that build with NODE_ENV=production.
RUN rm -rf node_modules/typescript node_modules/@typescript node_modules/.bin/tsc \
  node_modules/esbuild node_modules/@esbuild node_modules/.bin/esbuild

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir data && chown node:node data
USER node
VOLUME /app/data
# No shell and no npm in between, so that SIGTERM reaches the bot.
ENTRYPOINT ["node", "dist/src/main.js"]
CMD ["start"]
