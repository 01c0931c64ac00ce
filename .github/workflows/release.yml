# Builds what users download. A tag gathers it into a draft release, which a maintainer then publishes.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          # GitHub offers this runner until August 2027.
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          # With the C runtime inside, it needs no Visual C++ redistributable.
          - { target: x86_64-pc-windows-msvc, runner: windows-2025, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install 1.94.0 --profile minimal --no-self-update && rustup default 1.94.0
      - name: Test the command
        run: cargo test --locked --package queens-cli
      - name: Build the wheels and the archive
        run: |
          dist/archive "$TARGET"
          dist/wheel --only pyqueens "$TARGET"
      - name: Install the wheels, and try them
        run: |
          python -m pip install --no-index target/dist/*.whl
          test "$(queens count 18)" = 666090624
          python python/tests/smoke.py
      - name: Hold the version to the tag
        if: github.ref_type == 'tag'
        run: test "v$(queens --version | cut -d ' ' -f 2)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/dist/*
          if-no-files-found: error

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.94.0 --profile minimal --no-self-update --target wasm32-unknown-unknown && rustup default 1.94.0
      - run: dist/page target/queens.html
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/queens.html
          if-no-files-found: error

  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # .ci/release installs from this clone, and cargo cannot fetch from a shallow one.
          fetch-depth: 0
      - run: rustup toolchain install 1.94.0 --profile minimal --no-self-update --target aarch64-unknown-linux-gnu && rustup default 1.94.0
      - run: cargo test --locked
      - run: .ci/wheel "$RUNNER_TEMP/installed"
      - run: .ci/release

  draft:
    if: github.ref_type == 'tag'
    needs: [binaries, page, checks]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - name: Make the draft
        working-directory: files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "queens $GITHUB_REF_NAME" \
            --notes "CHANGELOG.md says what has changed." ./* ../SHA256SUMS
