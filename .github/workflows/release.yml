# Untried: this workflow passes actionlint, but has never been run.
# A tag such as v0.2.0 makes a draft release with the package, the bundle and the image for x86-64 and ARM.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, architecture: amd64 }
          - { runner: ubuntu-24.04-arm, architecture: arm64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      ARCHITECTURE: ${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Build the package and the bundle on Debian 12
        run: |
          docker run --rm -v "$PWD:/cursus" -w /cursus debian:12-slim sh -ec 'scripts/package; scripts/bundle build/cursus'
          mkdir ../package ../release
          cp build/cursus_*.deb ../package
          cp build/cursus_*.deb build/cursus-*.tar.gz ../release

      - name: Build the image
        run: docker build --build-context package=../package -t cursus .

      - name: Hold the tag to the program's version
        if: github.ref_type == 'tag'
        run: test "$(docker run --rm cursus --version)" = "cursus ${GITHUB_REF_NAME#v}"

      - name: Start the image, and found a campaign with the bundle
        run: |
          docker run -d --name cursus cursus
          timeout 60 sh -c 'until docker exec cursus cursus-start health; do sleep 1; done'
          tar -C "$RUNNER_TEMP" --strip-components=1 -xzf build/cursus-*.tar.gz
          "$RUNNER_TEMP/cursus" new --db "$RUNNER_TEMP/trial.db" --rules 250bc --name Trial >/dev/null

      - name: Save the image
        run: |
          docker save cursus | gzip >"../release/cursus-image-$ARCHITECTURE.tar.gz"
          mv ../release release

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.architecture }}
          path: release

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true

      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum cursus* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Cursus ${GITHUB_REF_NAME#v}" \
            --notes "CHANGELOG.md has the changes." cursus* SHA256SUMS
