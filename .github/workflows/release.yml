# Builds the binary, the wheel and the Node addon for each system, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest supported images, since a binary requires at least the libc version that it was built against.
          - { os: ubuntu-24.04, system: linux-x64 }
          - { os: ubuntu-24.04-arm, system: linux-arm64 }
          - { os: macos-15-intel, system: darwin-x64 }
          - { os: macos-15, system: darwin-arm64 }
          - { os: windows-latest, system: win32-x64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.100 --profile minimal && rustup default 1.100

      - name: The binary
        env:
          NAME: dexsmith-${{ github.ref_name }}-${{ matrix.system }}
        run: |
          cargo install --locked --path crates/dexsmith --root "$NAME" --no-track
          "$NAME/bin/dexsmith" validate-team gen9ou examples/sand.txt
          "$NAME/bin/dexsmith" manual --out-dir "$NAME/share/man/man1"
          cp LICENSE README.md crates/dexsmith-dex/data/NOTICE "$NAME"
          mkdir out
          tar czf "out/$NAME.tar.gz" "$NAME"
      - name: The wheel
        run: |
          pip install 'maturin>=1.9.4,<2'
          maturin build --release --locked --manifest-path bindings/python/Cargo.toml --out out
          pip install --no-index out/*.whl
          python -c 'import dexsmith; assert dexsmith.generate_team("gen9ou")'
      - name: The addon
        working-directory: bindings/node
        run: npm ci && npm run build && node -e 'require(".").Teams.generate("gen9ou")'

      - uses: actions/upload-artifact@v7
        with:
          name: files-${{ matrix.system }}
          path: out
      - uses: actions/upload-artifact@v7
        with:
          name: addon-${{ matrix.system }}
          path: bindings/node/dist

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: files-*
          path: out
          merge-multiple: true
      # One npm package holds every system's addon.
      - uses: actions/download-artifact@v8
        with:
          pattern: addon-*
          path: bindings/node/dist
          merge-multiple: true
      - working-directory: bindings/node
        run: npm pack --ignore-scripts --pack-destination ../../out
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --notes-file CHANGELOG.md out/*
