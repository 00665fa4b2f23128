name: Install
description: Installs Node, the pnpm that package.json names, and the dependencies

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 26
    - shell: bash
      run: |
        npm install --global "$(node -p 'require("./package.json").packageManager')"
        pnpm install --frozen-lockfile
