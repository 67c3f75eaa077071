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

      - name: Gather the release
        if: github.ref_type == 'tag'
        run: |
          make build packages
          mkdir release
          cp dist/{index.html,gridplay.js,teach.html} "target/package/gridplay-${GITHUB_REF_NAME#v}".{crate,tgz} release
          tar -czf release/gridplay-linux-x86_64.tar.gz LICENSE -C target/release gridplay
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: release
          path: release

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
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
