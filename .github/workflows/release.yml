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
  # The program writes these itself, and they are the same on every system.
  manuals:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names this version
        run: test "game-of-y ${GITHUB_REF_NAME#v}" = "$(cargo run --locked --release -- --version)"
      - name: Write the manual page and the completions
        run: |
          program=target/release/game-of-y
          mkdir -p manuals/completions
          $program man > manuals/game-of-y.1
          $program completions bash > manuals/completions/game-of-y.bash
          $program completions zsh > manuals/completions/_game-of-y
          $program completions fish > manuals/completions/game-of-y.fish
          $program completions powershell > manuals/completions/game-of-y.ps1
      - uses: actions/upload-artifact@v4
        with:
          name: manuals
          path: manuals

  archives:
    needs: manuals
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          # Without the flag, players would have to install Microsoft's C runtime.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
      NAME: game-of-y-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - uses: actions/download-artifact@v4
        with:
          name: manuals
          path: ${{ env.NAME }}
      - name: Pack the archive
        run: |
          mkdir archives
          cp -R README.md LICENSE docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/game-of-y.exe" "$NAME"
            7z a "archives/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/game-of-y" "$NAME"
            tar czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.target }}
          path: archives

  publish:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: sha256sum game-of-y-* > SHA256SUMS
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes game-of-y-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
