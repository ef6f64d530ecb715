name: CI

on:
  push:
    # Pages calls this for main.
    branches-ignore: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages all three browsers.
    container:
      image: rust:1.96-bookworm
      options: --shm-size=1g
    timeout-minutes: 60
    env:
      # Firefox refuses to run as root in a home that root does not own.
      HOME: /root
      PATOLLI_TOOLS: /opt/patolli
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/cache@v6
        with:
          path: |
            /opt/patolli
            target
          key: test-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: test-
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshots
          path: screenshots
          if-no-files-found: ignore
