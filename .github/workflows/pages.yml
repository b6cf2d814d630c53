# Publishes the play page, and the same page as one file, on GitHub Pages.
# Checked with actionlint, but untried: it has never run on GitHub.
# First choose "GitHub Actions" under Settings > Pages > Source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts
      - run: node tools/bin.js site _site --single _site/pocket-arcade.html
      # `site` goes on without a runtime that it cannot download. Such a page must not replace a whole one.
      - name: Check that every board can be installed
        run: jq --exit-status 'all(.missing == null)' _site/install/boards.json
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
