name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          # The tests build the released commit from git.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run main

  browsers:
    runs-on: ubuntu-latest
    # Debian, for its firefox-esr and WebKitGTK.
    container: node:24-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: bash .ci/run browsers
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: screenshots
          path: test-results/browsers
