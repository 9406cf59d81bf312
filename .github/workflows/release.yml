# A tag such as v0.1.0 builds the game for three systems and the browser, and publishes them all.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    # The oldest on offer, so that the binary runs with older C libraries.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: dist/noughts-and-craters*

  windows-and-macos:
    strategy:
      matrix:
        include:
          - { runner: windows-latest, system: windows-x86_64, binary: craters.exe }
          - { runner: macos-latest, system: macos-aarch64, binary: craters }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      CARGO_PROFILE_RELEASE_STRIP: "true"
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --locked --release
      - run: |
          cp "target/release/${{ matrix.binary }}" .
          7z a "noughts-and-craters-${GITHUB_REF_NAME#v}-${{ matrix.system }}.zip" "${{ matrix.binary }}" LICENSE LICENSE-FONT
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.system }}
          path: noughts-and-craters-*.zip

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup update stable
      - run: scripts/web --build
      - run: tar -czf "noughts-and-craters-${GITHUB_REF_NAME#v}-web.tar.gz" -C dist web
      - uses: actions/upload-artifact@v4
        with:
          name: package-web
          path: noughts-and-craters-*.tar.gz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  publish:
    needs: [linux, windows-and-macos, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
