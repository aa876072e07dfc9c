# Refreshes the built-in data from Showdown's latest npm release, runs every check and opens a pull request.
name: Refresh data

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency: refresh-data

jobs:
  # This job runs Showdown's code, so it has no write permission.
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    outputs:
      version: ${{ steps.refresh.outputs.version }}
      checks: ${{ steps.checks.outcome }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: refresh
        run: |
          bash .ci/refresh-data
          git add --all
          git diff --cached --binary > "$RUNNER_TEMP/data.patch"
          if [ -s "$RUNNER_TEMP/data.patch" ]; then
            echo "version=$(jq -r .showdown crates/dexsmith-dex/data/origin.json)" >> "$GITHUB_OUTPUT"
          fi
      - if: steps.refresh.outputs.version
        uses: actions/upload-artifact@v7
        with:
          name: patch
          path: ${{ runner.temp }}/data.patch
      - id: checks
        if: steps.refresh.outputs.version
        continue-on-error: true
        run: |
          rustup toolchain install 1.100 --profile default && rustup default 1.100
          # The comparisons run first, because a test fails whenever Showdown's logic has changed.
          cargo build --release --locked
          npm --prefix tests/parity ci --omit=optional
          failed=0
          for comparison in validate.mjs 'validate.mjs --retired' generate.mjs; do
            node tests/parity/$comparison || failed=1
          done
          CHROMIUM=$(command -v google-chrome) .ci/run
          exit "$failed"

  pull-request:
    needs: refresh
    if: needs.refresh.outputs.version
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    env:
      GH_TOKEN: ${{ github.token }}
      VERSION: ${{ needs.refresh.outputs.version }}
      CHECKS: ${{ needs.refresh.outputs.checks }}
      RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: patch
          path: ${{ runner.temp }}
      - run: |
          branch=data/showdown-$VERSION
          # An existing branch may have commits that adapt dexsmith's logic.
          if git ls-remote --exit-code --heads origin "$branch"; then exit; fi
          title="Update the built-in data to Showdown $VERSION"
          git switch --create "$branch"
          git apply --index "$RUNNER_TEMP/data.patch"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "$title"
          git push origin "$branch"
          gh pr create --head "$branch" --title "$title" $([ "$CHECKS" = success ] || echo --draft) \
            --body "Result of the comparisons and other checks: **$CHECKS** ($RUN_URL). See docs/data.md for the next steps."
