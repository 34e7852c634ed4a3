name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  # The page must know its own address, for the picture that chat programs show.
  address:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url }}
    steps:
      - id: pages
        uses: actions/configure-pages@v5

  # The site that is published is the very one that passed the tests.
  test:
    needs: address
    uses: ./.github/workflows/test.yml
    with:
      site: ${{ needs.address.outputs.site }}

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
