name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUST_VERSION: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal && rustup default "$RUST_VERSION"
      - run: cargo test --locked

  linux-windows-and-page:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal && rustup default "$RUST_VERSION"
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with:
          name: files-linux
          path: target/dist/life*
      - run: mkdir site && cp target/dist/life.html site/index.html && cp target/dist/life.html site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  macos:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal && rustup default "$RUST_VERSION"
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo build --locked --release --target aarch64-apple-darwin --target x86_64-apple-darwin
      - run: lipo -create -output life-macos target/*-apple-darwin/release/life
      - uses: actions/upload-artifact@v4
        with:
          name: files-macos
          path: life-macos

  publish:
    needs: [linux-windows-and-page, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: files-*
          merge-multiple: true
      - run: sha256sum life* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes life* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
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
