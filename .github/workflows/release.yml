# A tag such as v0.1.0 builds the game for three systems and the browser, and publishes them all.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    # Not the newest, so that the binary runs with older C libraries.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: scripts/package
      - uses: actions/upload-artifact@v7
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
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: scripts/licences >LICENSE-CRATES
      - run: |
          source scripts/lib/toolchain.sh
          hide_build_paths
          cargo build --locked --release
          refuse_build_paths "target/release/${{ matrix.binary }}"
      - run: |
          cp "target/release/${{ matrix.binary }}" .
          7z a "noughts-and-craters-${GITHUB_REF_NAME#v}-${{ matrix.system }}.zip" "${{ matrix.binary }}" LICENSE LICENSE-FONT LICENSE-CRATES
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.system }}
          path: noughts-and-craters-*.zip

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: scripts/web --build
      - run: tar -czf "noughts-and-craters-${GITHUB_REF_NAME#v}-web.tar.gz" -C dist web
      - uses: actions/upload-artifact@v7
        with:
          name: package-web
          path: noughts-and-craters-*.tar.gz

  publish:
    needs: [linux, windows-and-macos, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      actions: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - run: gh workflow run site.yml --repo "$GITHUB_REPOSITORY" --raw-field "tag=$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
