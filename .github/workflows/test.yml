name: Test

on:
  pull_request:
  workflow_call:
    inputs:
      site:
        type: string

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: python build.py test
        env:
          MINESWEEPER_SITE: ${{ inputs.site }}
      - uses: actions/upload-pages-artifact@v5
        if: github.ref == 'refs/heads/main'
        with:
          path: dist
