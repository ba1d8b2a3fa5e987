name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        # A bundle runs on no older Linux than the one that made it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Tests, lint and types
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python run.py --test
      - name: Make the bundle, and try it
        run: python -m tools.bundle
      - uses: actions/upload-artifact@v4
        with:
          name: squarehold-${{ runner.os }}
          path: dist/squarehold-*
          if-no-files-found: error
