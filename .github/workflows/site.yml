# Puts a release's site on GitHub Pages. The release starts it on the default branch, which is all that
# the `github-pages` environment admits.
name: Site

on:
  workflow_dispatch:
    inputs:
      tag:
        description: The release, such as v0.1.0
        required: true

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  deploy:
    runs-on: ubuntu-24.04
    environment: github-pages
    steps:
      - run: gh release download "$TAG" --repo "$GITHUB_REPOSITORY" --pattern '*-web.tar.gz' --output - | tar -xz
        env:
          TAG: ${{ inputs.tag }}
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web
      - uses: actions/deploy-pages@v5
