# Shared by the scripts that make or check a system: a Debian root, commands inside it, and a tally.
# shellcheck shell=bash
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/setup.sh"

choose_root() {
    [[ $# == 2 && $1 =~ ^[a-z]+$ && $2 =~ ^(amd|arm)64$ ]] ||
        wrong_call "Usage: $0 bookworm|trixie amd64|arm64"
    ((EUID == 0)) || fail "Run this as root: it changes into a Debian root of its own."
    suite=$1 arch=$2
    root=${ROOTS:-/var/tmp/voice-host-roots}/$suite-$arch
}

# A Pi 4's processor. qemu's default has instructions that a Pi lacks, and is much slower.
export QEMU_CPU=cortex-a72

require_qemu() {
    install_packages qemu-user-static
    compgen -G '/proc/sys/fs/binfmt_misc/qemu-*' >/dev/null ||
        fail "qemu-user is not registered with the kernel. Run: systemctl restart systemd-binfmt"
}

# The mounts live in a namespace of their own and end with the command.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork sh -c '
        mount --rbind "$0" "$0" && mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
        exec chroot "$0" "$@"' "$root" \
        env -i PATH=/usr/sbin:/usr/bin:/usr/local/bin LANG=C.UTF-8 QEMU_CPU=$QEMU_CPU "$@"
}
as_owner() { inside sudo --login --user pi "$@"; }

# An image's first partition, for mtools: not every kernel that builds one can mount FAT.
boot_partition() { echo "$1@@$(($(partx --noheadings --nr 1 --output START "$1") * 512))"; }

passed=0
# expect WHAT COMMAND...
expect() {
    "${@:2}" || fail "FAILED: $1"
    note "ok: $1 ($SECONDS s)"
    passed=$((passed + 1))
}
prints() { [[ $("${@:2}") == *"$1"* ]]; }
