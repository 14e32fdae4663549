#!/usr/bin/env bash
node "$(dirname -- "$0")/../dist/interkit.cjs" legacy set-bead-context -- "$@" || exit 1
