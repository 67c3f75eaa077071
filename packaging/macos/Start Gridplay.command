#!/bin/sh
# Serves the local network, and opens the teacher's page.
gridplay="$(dirname "$0")/gridplay"

# Whoever runs this has allowed the download once. Gatekeeper would ask again for the program.
xattr -d com.apple.quarantine "$gridplay" 2>/dev/null

echo "Keep this window open while the class plays. To stop Gridplay, close it."
echo
export GRIDPLAY_LISTEN="${GRIDPLAY_LISTEN:-0.0.0.0:8080}"
"$gridplay" serve --open --spare-ports 9 --log warn && exit

echo
echo "Gridplay has stopped, for the reason above. Press Return to close this window."
read -r _
exit 1
