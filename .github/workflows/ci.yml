name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: 20, other: 24 }
          - { node: 24, other: 20 }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The install tests need all three on the PATH. The last one set up runs the suite.
      - uses: actions/setup-node@v7
        with:
          node-version: "22.13"
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.other }}
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - run: bash .ci/run
        env:
          INTERKIT_NO_SHARED: 1
