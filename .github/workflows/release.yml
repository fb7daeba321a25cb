name: Release

# Builds the browser's game and plays it in Chrome. A version's tag also publishes it.
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target
  CARGO_INCREMENTAL: 0

jobs:
  web:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: scripts/web
      - run: scripts/web-test
        env:
          CHROMIUM: google-chrome
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: target/web-test/*.png
      # As a zip file, this is what itch.io takes.
      - uses: actions/upload-artifact@v4
        with:
          name: fists-of-fire-web
          path: target/web
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  publish:
    if: github.ref_type == 'tag'
    needs: web
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
