#!/bin/sh
# Runs start.py with the bundle's own Python. If that fails, the window stays open.

# A double click on Linux gives no window to show messages in.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ $# = 0 ]; then
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$0"
  done
fi

program=$(dirname "$0")/@PROGRAM@
python=$(uname -m)/bin/python
copy=${XDG_DATA_HOME:-$HOME/.local/share}/kitpress/programs/@PROGRAM@

runs() {
  "$1/$python" -I -B -c "" </dev/null
}

# Linux runs no program from most sticks, and some unzipping tools forget which files are programs.
copy_program() {
  echo "kitpress cannot run from this folder, so it copies itself to $copy"
  rm -rf "$copy" "$copy.$$"
  mkdir -p "$(dirname "$copy")" && cp -R "$program" "$copy.$$" && chmod -R u+w "$copy.$$" &&
    chmod +x "$copy.$$/$python" && allow "$copy.$$" && runs "$copy.$$" &&
    "$copy.$$/$python" -I -B "$copy.$$/start.py" --help >/dev/null && mv "$copy.$$" "$copy" && return
  rm -rf "$copy.$$"
  return 1
}

# A Mac would ask about each downloaded library in turn. Its user has just allowed this script.
allow() {
  if [ "$(uname)" = Darwin ]; then xattr -dr com.apple.quarantine "$1" 2>/dev/null; fi
  return 0
}

start() {
  if [ ! -f "$program/start.py" ]; then
    echo "kitpress cannot find its other files. Unzip or copy the whole folder, and start it there." >&2
    return 1
  fi
  allow "$program"
  if ! runs "$program" 2>/dev/null; then
    if ! runs "$copy" 2>/dev/null && ! copy_program; then
      echo "kitpress cannot run here. READ ME.txt says which computers it needs." >&2
      echo "If this is one of them, check that it has 500 MB free, and unzip the folder again." >&2
      echo "You can still print the games: open the folder 'kits', and then index.html." >&2
      return 1
    fi
    program=$copy
  fi
  "$program/$python" -I -B -X utf8 "$program/start.py" "$@"
}

start "$@" && exit
[ -t 0 ] && echo "Press Enter to close." && read -r _
exit 1
