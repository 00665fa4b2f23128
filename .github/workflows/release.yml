# With changesets waiting, this keeps a pull request that applies them. With none, it publishes the
# versions that the registry lacks.
name: Release

on:
  workflow_call:
    secrets:
      NPM_TOKEN:
        required: true

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: ./.github/actions/install
      - uses: changesets/action@v1
        with:
          publish: pnpm release
          commit: Raise versions and write changelogs
          title: Release
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
