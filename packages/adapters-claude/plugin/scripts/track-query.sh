#!/usr/bin/env bash
exec node "$(dirname -- "$0")/../dist/interkit.cjs" track "${@:-status}" --json
