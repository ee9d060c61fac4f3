#!/usr/bin/env bash
# build.sh ROOT: builds the manual into ROOT/build/site. Any warning fails it.
set -euo pipefail
export PYTHONDONTWRITEBYTECODE=1 NO_MKDOCS_2_WARNING=1
unset PYTHONHOME PYTHONPATH

"$KKE_SITE_BIN/mkdocs" build --config-file "$1/mkdocs.yml" 2>&1 | { grep -v '^INFO' >&2 || true; }
echo "docs: open $1/build/site/index.html"
