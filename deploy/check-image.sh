#!/usr/bin/env bash
# Builds the real Dockerfile with no container engine, and plays a fight in the image against the
# loopback Discord. It needs root, buildah and, unless ROOTFS names a base to reuse, debootstrap.
# MIRROR names a Debian mirror. The arguments are the pytest command.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in buildah debootstrap; do
  command -v "$tool" >/dev/null || { echo "This needs $tool: apt install $tool" >&2; exit 1; }
done
[ "$(id -u)" = 0 ] || { echo "This needs root, for chroot." >&2; exit 1; }

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
chmod 755 "$scratch"
# A store of its own, so that nothing is left behind and nobody's images are touched.
export CONTAINERS_STORAGE_CONF=$scratch/storage.conf BUILDAH_ISOLATION=chroot
printf '[storage]\ndriver = "vfs"\ngraphroot = "%s/images"\nrunroot = "%s/run"\n' \
  "$scratch" "$scratch" >"$CONTAINERS_STORAGE_CONF"

rootfs=${ROOTFS:-$scratch/rootfs}
if [ ! -x "$rootfs/usr/bin/python3" ]; then
  debootstrap --variant=minbase --include=python3,python3-venv,ca-certificates \
    bookworm "$rootfs" ${MIRROR:+"$MIRROR"} >/dev/null
fi
base=$(buildah from scratch)
buildah add --quiet "$base" "$rootfs" / >/dev/null
buildah run "$base" -- bash -c 'rm -rf /var/cache/apt /var/lib/apt/lists /usr/share/{doc,locale,man}'
buildah commit --quiet --rm "$base" localhost/base >/dev/null

# Docker's format, since OCI's has no health check. pip trusts what this machine trusts.
trust=/etc/ssl/certs/ca-certificates.crt
buildah build --quiet --format docker --pull-never --volume "$trust:$trust:ro" \
  --build-arg BASE=localhost/base --file deploy/Dockerfile --tag localhost/innkeep . >/dev/null

IMAGE_UNDER_TEST=localhost/innkeep "${@:-pytest}" tests/deploy/test_image.py
buildah images --format '{{.Name}} {{.Size}}'
