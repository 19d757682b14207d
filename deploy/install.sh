#!/bin/sh
# Installs the bot as a systemd service, or upgrades it: sudo sh deploy/install.sh
set -eu
cd "$(dirname "$0")/.."
umask 022

fail() {
    echo "$1" >&2
    exit 1
}

[ "$(id -u)" = 0 ] || fail "Run this with sudo."
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "The bot needs Python 3.11 or later, which Ubuntu has from 24.04 on."
python3 -c 'import ensurepip' 2>/dev/null || fail "First run: sudo apt install python3-venv"

echo "Installing. The first time, this takes a few minutes."
python3 -m venv /opt/durak-bot
/opt/durak-bot/bin/pip install --quiet --requirement requirements.txt .
id durak >/dev/null 2>&1 || useradd --system --home-dir /var/lib/durak-bot durak
install -d -o durak -m 700 /var/lib/durak-bot
install -D -m 755 deploy/durak-bot /usr/local/bin/durak-bot
install -m 644 deploy/durak-bot.service /etc/systemd/system/

# What setup finds wrong in the portal can be mended while the bot runs. Only the token is needed now.
[ -f /var/lib/durak-bot/.env ] || /usr/local/bin/durak-bot setup || [ -f /var/lib/durak-bot/.env ]

systemctl enable --quiet durak-bot
systemctl daemon-reload
systemctl restart durak-bot
echo "The bot has been started, and will start with this machine. Its log: sudo journalctl -fu durak-bot"
