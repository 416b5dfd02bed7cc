name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm # Debian 12, with Python 3.11.
      options: --init
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
