# Shared by the scripts beside it. Everything here prints to standard error only.
# shellcheck shell=bash

CHECKOUT=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
# shellcheck disable=SC2034
PLAY_PACKAGES=(ca-certificates espeak-ng libatomic1 libportaudio2)

note() { printf '%s\n' "$*" >&2; }
fail() { note "$*"; exit 1; }
wrong_call() { note "$*"; exit 2; }

# The kernel does not tell: 32-bit Raspberry Pi OS boots a 64-bit one on a Pi 4 or 5.
require_64_bits() {
    [[ $(getconf LONG_BIT) == 64 ]] || fail "This system is 32-bit, and onnxruntime, which runs" \
        "the speech models, is published for 64-bit systems only. Install Raspberry Pi OS (64-bit)."
}

has_package() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

install_packages() {
    local package missing=() apt=()
    if ! command -v apt-get >/dev/null; then
        note "This is not Debian. If something is missing, install its counterparts of: $*"
        return
    fi
    for package; do has_package "$package" || missing+=("$package"); done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null ||
            fail "System packages are missing. As root, run: apt-get install ${missing[*]}"
        apt=(sudo)
    fi
    apt+=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    note "Installing system packages: ${missing[*]}"
    # One unreachable source fails the update, and the others may still have all that is needed.
    "${apt[@]}" update >&2 </dev/null || true
    "${apt[@]}" install -y --no-install-recommends --no-remove "${missing[@]}" >&2 </dev/null ||
        fail "apt-get could not install ${missing[*]}. Check the network and run this again."
}

is_supported_python() {
    "$1" -c 'import sys, ensurepip; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null
}

# Prints $PYTHON if that is set, else the first Python that will do, else Debian's, installed now.
find_python() {
    local python
    if [[ -n ${PYTHON:-} ]]; then
        is_supported_python "$PYTHON" || fail "$PYTHON is not Python 3.11 to 3.13 with venv."
        echo "$PYTHON"
        return
    fi
    for python in python3 python3.13 python3.12 python3.11; do
        if is_supported_python "$python"; then
            echo "$python"
            return
        fi
    done
    install_packages python3 python3-venv
    is_supported_python /usr/bin/python3 ||
        fail "Python 3.11, 3.12 or 3.13 is needed. Install one and set PYTHON to its path."
    echo /usr/bin/python3
}

# pip_install VENV ARGUMENT...
pip_install() {
    "$1/bin/python" -m pip install --disable-pip-version-check --prefer-binary --use-pep517 \
        -c "$CHECKOUT/constraints.txt" "${@:2}" >&2 </dev/null ||
        fail "pip could not install the Python packages. Check the network and run this again."
}

# prepare_venv VENV EXTRAS: an editable install, redone only when what it was made from changes.
prepare_venv() {
    local venv=$1 extras=$2 python wanted stamp=$1/.installed-$2
    wanted=$(sha256sum "$CHECKOUT/pyproject.toml" "$CHECKOUT/constraints.txt")
    [[ -x $venv/bin/python && $(cat "$stamp" 2>/dev/null) == "$wanted" ]] && return
    if ! "$venv/bin/python" -m pip --version &>/dev/null; then
        python=$(find_python) || exit
        "$python" -m venv --clear "$venv" >&2
    fi
    note "Installing Python packages into $venv"
    pip_install "$venv" --quiet --editable "${CHECKOUT}[$extras]"
    printf '%s\n' "$wanted" >"$stamp"
}
