#!/usr/bin/env bash
node "$(dirname -- "$0")/../dist/interkit.cjs" track record "$@" || exit 0
