# What the scripts that use Wine share. It starts a display, and gives the Windows user no files.
# shellcheck shell=bash disable=SC2034
# shellcheck source=tests/support/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/script.sh"

# Wine's debugger would attach to a game that crashes.
export WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/tethys/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
# Wine reads the names of files by the locale.
export LC_ALL=C.UTF-8
app_data=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming

start_display
start_sound_server
trap 'wineserver --kill || true; jobs -p | xargs -r kill -KILL 2>/dev/null || true; rm -rf "$scratch"' EXIT
mkdir -p "$WINEPREFIX"
wineserver --persistent
wine wineboot >/dev/null 2>&1
rm -rf "${app_data:?}"/*

# set_wine KEY NAME TYPE VALUE: a setting of the Windows user.
set_wine() {
    wine reg add "HKCU\\$1" /v "$2" /t "$3" /d "$4" /f >/dev/null
}
set_wine 'Control Panel\Desktop' LogPixels REG_DWORD 96
# There is no window manager, so Wine draws the title bars and moves the windows, as Windows does.
set_wine 'Software\Wine\X11 Driver' Managed REG_SZ N
