#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image. Chalkdice's tarball must be beside it.
set -euo pipefail
cd "$(dirname "$0")"

tarballs=(./chalkdice-*.tgz)
if [ ${#tarballs[@]} -ne 1 ] || [ ! -f "${tarballs[0]}" ]; then
  echo "The autograder's zip needs exactly one chalkdice-*.tgz, which npm pack makes." >&2
  exit 1
fi

export DEBIAN_FRONTEND=noninteractive
apt-get update
# A program that needs a newer Java is left unmarked, so take the newest JDK and not the default.
jdk=$(apt-cache search --names-only '^openjdk-[0-9]+-jdk-headless$' | cut -d ' ' -f 1 | sort -V | tail -n 1)
apt-get install -y --no-install-recommends bubblewrap ca-certificates curl python3 "$jdk"

# Ubuntu's own Node is too old.
release=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v24.x
processor=$(dpkg --print-architecture)
listing=$(curl -fsSL --retry 3 "$release/SHASUMS256.txt" | grep -- "-linux-${processor/amd64/x64}\.tar\.gz$")
archive=${listing##* }
curl -fsSL --retry 3 -O "$release/$archive"
sha256sum --check <<<"$listing"
tar -xzf "$archive" -C /usr/local --strip-components 1 --no-same-owner
rm "$archive"

export PATH=/usr/local/bin:$PATH
npm install --global "${tarballs[0]}"
chalkdice --version
