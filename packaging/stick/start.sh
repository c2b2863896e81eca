#!/bin/sh
# Finds a Python for setup/start.py, which does the rest.

# A double click on Linux gives no window to show messages in.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ $# = 0 ]; then
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$0"
  done
fi

start() {
  for version in @VERSIONS@ 3; do
    if "python$version" -c "from __future__ import annotations" 2>/dev/null; then
      "python$version" -I "$(dirname "$0")/setup/start.py" "$@"
      return
    fi
  done
  echo "kitpress needs @PYTHON@, which is not on this computer." >&2
  echo "READ ME.txt says how to get it. The kits in the folder 'kits' can be printed without it." >&2
  return 1
}

start "$@" && exit
[ -t 0 ] && echo "Press Enter to close." && read -r _
exit 1
