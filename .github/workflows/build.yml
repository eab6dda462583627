name: Build and test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, scripts/test-libcxx.sh, scripts/test-processors.sh, scripts/test-windows.sh]
    env:
      LANG: C.UTF-8
    steps:
      - run: apt-get update && apt-get install --yes git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.script }}

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        # The one fetches what it lacks, and the other has SFML.
        preset: [no-sfml, vcpkg]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - if: matrix.preset == 'vcpkg'
        uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build-vcpkg-tool
      - run: cmake --preset ${{ matrix.preset }} -DMOTE_TESTS=ON
        env:
          VCPKG_ROOT: ${{ github.workspace }}/build-vcpkg-tool
      - run: cmake --build --preset ${{ matrix.preset }} --parallel 3
      - run: ctest --preset ${{ matrix.preset }}
