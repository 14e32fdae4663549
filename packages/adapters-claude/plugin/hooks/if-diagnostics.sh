#!/bin/sh
# Runs the hook $1 only where it may have work, so that other projects start no Node for each tool call.

payload=$(cat)
home=${INTERKIT_HOME:-$HOME/.interkit}

announces() {
  folder=$1
  while [ -n "$folder" ]; do
    for file in "$folder"/[Cc][Ll][Aa][Uu][Dd][Ee].*[Mm][Dd] "$folder"/.claude/[Cc][Ll][Aa][Uu][Dd][Ee].*[Mm][Dd]; do
      # A file with zero bytes may be UTF-16, which grep cannot search.
      [ -f "$file" ] && tr -d '\000' <"$file" | grep -qiE '#.*diagnostics?[^a-z]+server' && return
    done
    folder=${folder%/*}
  done
  return 1
}

has_work() {
  # Standing in for interstat needs syncs as a session goes on. Only Node expands a quoted tilde.
  case $home in '~'*) return 0 ;; esac
  [ -d "$home/legacy" ] && return
  printf %s "$payload" | grep -aoE '"(session_id|cwd|file_path)": ?"[^"]*"' | {
    while IFS='"' read -r _ key _ value _; do
      case $key:$value in
        *\\*) exit 0 ;;
        session_id:*) [ -e "$home/state/sessions/$value.health-nudge" ] && exit 0 ;;
        *:/*) announces "$value" && exit 0 ;;
        *) exit 0 ;;
      esac
    done
    exit 1
  }
}

if has_work 2>/dev/null; then printf %s "$payload" | node "$1"; fi
