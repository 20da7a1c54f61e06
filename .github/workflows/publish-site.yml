# Runs only when the owner starts it, under Actions. Read docs/site.md first.
name: Publish the site

on: workflow_dispatch

permissions: {}

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python3 run.py site _site
      - uses: actions/upload-pages-artifact@v4

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publishing.outputs.page_url }}
    steps:
      - id: publishing
        uses: actions/deploy-pages@v4
