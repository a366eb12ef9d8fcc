# docs/operators/github-actions.md says how to set this up.
name: Deploy
run-name: ${{ inputs.rollback && 'Roll back' || 'Deploy' }} ${{ inputs.stage }}

on:
  workflow_dispatch:
    inputs:
      stage:
        description: The stage, which is also the name of its environment here
        type: environment
        required: true
      rollback:
        description: Go back to the previous release instead
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    if: ${{ !inputs.rollback }}
    uses: ./.github/workflows/test.yml

  deploy:
    needs: test
    # A rollback ships nothing from this commit, so it does not wait for its tests.
    if: ${{ !cancelled() && (inputs.rollback || needs.test.result == 'success') }}
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    environment: ${{ inputs.stage }}
    # A second run waits here. The stage's own lock would fail it.
    concurrency: deploy-${{ inputs.stage }}
    permissions:
      contents: read
      id-token: write
    env:
      STAGE: ${{ inputs.stage }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
          role-duration-seconds: 10800
      - if: ${{ !inputs.rollback }}
        run: ./arcade deploy --stage "$STAGE"
      - if: ${{ inputs.rollback }}
        run: ./arcade deploy --stage "$STAGE" --rollback
