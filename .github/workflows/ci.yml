# Tests every change. From main it publishes the pages to Pages, and from a tag such as v1.2.3 it
# makes a release. Pages must be set to deploy from GitHub Actions.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # So that a fork can publish itself without a commit.
  workflow_dispatch:

permissions:
  contents: read

env:
  # A newer clippy may find new faults in code that has not changed.
  RUSTUP_TOOLCHAIN: 1.96.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # scripts/setup installs system packages only as root.
      - name: Install WebKit
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb xauth dbus-x11
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/gridplay
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/setup') }}
      - run: .ci/run

      - name: Gather the site
        run: |
          mkdir site
          cp dist/{index.html,gridplay.js,teach.html} dist/install/* examples/lesson.html site
          sed -i '1s/<html /<html data-installable /' site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

      - name: Gather the release
        if: github.ref_type == 'tag'
        run: |
          make packages
          mkdir release
          cp dist/{index.html,gridplay.js,teach.html} "target/package/gridplay-${GITHUB_REF_NAME#v}".{crate,tgz} release
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: release
          path: release

  # The whole command for each system, around the pages that were tested. Not only for a tag, so
  # that a change which breaks one system shows before the release.
  command:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl it needs no C library, so it runs on old distributions.
          - { system: linux, runner: ubuntu-24.04, targets: x86_64-unknown-linux-musl }
          - { system: macos, runner: macos-15, targets: aarch64-apple-darwin x86_64-apple-darwin }
          - { system: windows, runner: windows-2025, targets: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      TARGETS: ${{ matrix.targets }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: dist
          path: dist
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - name: Build
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "${TARGETS// /,}"
          for target in $TARGETS; do cargo build --release --locked --bin gridplay --target "$target"; done
          mkdir built
      - if: matrix.system == 'linux'
        run: cp "target/$TARGETS/release/gridplay" built
      - if: matrix.system == 'windows'
        run: cp "target/$TARGETS/release/gridplay.exe" built
      - name: Make one program for Apple silicon and Intel
        if: matrix.system == 'macos'
        run: |
          lipo -create -output built/gridplay target/*-apple-darwin/release/gridplay
          codesign --force --sign - built/gridplay
      - name: Check that it serves, and finds its address on the network
        run: |
          built/gridplay serve --listen 0.0.0.0:8080 --db check.sqlite &
          trap 'kill $!' EXIT
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:8080/healthz
          curl --fail http://127.0.0.1:8080/teach | cmp - dist/teach.html
          curl --fail http://127.0.0.1:8080/api/addresses | grep http://
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: built

  pages:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: command
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          path: artifacts
      - name: Pack each command with its launcher
        run: |
          for system in linux macos windows; do
            packaging/pack "$system" "artifacts/$system"/gridplay* artifacts/release
          done
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes artifacts/release/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
