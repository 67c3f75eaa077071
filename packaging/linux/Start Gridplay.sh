#!/bin/sh
# Serves the local network, and opens the teacher's page.

# Some file managers give a script no window, and the window is how a teacher stops the server.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ "$1" != --in-window ]; then
    for terminal in xdg-terminal-exec "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" \
        "konsole -e" "xfce4-terminal -x" "mate-terminal -x" "xterm -e"; do
        command -v "${terminal%% *}" >/dev/null && exec $terminal sh "$(readlink -f "$0")" --in-window
    done
fi

echo "Keep this window open while the class plays. To stop Gridplay, close it."
echo
export GRIDPLAY_LISTEN="${GRIDPLAY_LISTEN:-0.0.0.0:8080}"
"$(dirname "$(readlink -f "$0")")/gridplay" serve --open --spare-ports 9 --log warn && exit

echo
echo "Gridplay has stopped, for the reason above. Press Enter to close this window."
read -r _
exit 1
