# shellcheck shell=bash
# Debian roots that stand in for Pi OS Lite. Sourced by the commands beside it.
#
# A root is a stack of folders under overlayfs: slow layers are cached, and the top one is thrown
# away. Everything is mounted in a namespace that ends with its command, so no mount outlives a
# failure or a kill, and removing a folder cannot reach through one.

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
repository=$(readlink -f "$here/../..")
cache=${VIRTUAL_PI_CACHE:-/var/cache/tableside-virtual-pi}

fail() {
    echo "$1" >&2
    exit "${2:-1}"
}

say() { echo "== $* (at ${SECONDS} s)"; }

check_release() {
    [[ $1 == bookworm || $1 == trixie ]] || fail "The release is bookworm or trixie, not '$1'." 2
}

# begin PACKAGE...: installs those, and makes $work. Its folder `share` is /mnt in a root, and has
# the last commit in `source`.
begin() {
    [[ $EUID == 0 ]] || fail "This needs root."
    umask 022
    "$repository/.ci/install" debian-archive-keyring git "$@"
    mkdir -p "$cache/pip"
    # Each run locks its folder, so an unlocked one was left by a run that was killed.
    for work in "$cache"/run.*; do
        [[ ! -d $work ]] || flock --nonblock "$work" rm -rf --one-file-system "$work" || true
    done
    work=$(mktemp -d "$cache/run.XXXXXX")
    exec 7<"$work"
    flock 7
    trap 'rm -rf --one-file-system "$work"' EXIT
    mkdir -p "$work/share/source" "$work/root"
    git -c safe.directory="$repository" -C "$repository" archive HEAD | tar -xC "$work/share/source"
    cp -r "$here/guest" "$work/share/"
    copy_host_settings
}

copy_host_settings() {
    apt-config dump | { grep -iE '^Acquire::(https?::|Check-|Retries)' || true; } >"$work/share/apt.conf"
    cp "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$work/share/certificates.crt"
    # Settings that name the host's files would mean nothing in a root.
    {
        echo "[global]"
        { python3 -m pip config list 2>/dev/null || true; } |
            sed -nE "/file:/d; s/^global\.((extra-)?index-url|proxy|trusted-host|timeout)='(.*)'$/\1 = \3/p"
    } >"$work/share/pip.conf"
    mapfile -t settings < <(
        env | grep -iE '^((https?|no)_proxy|PIP_((EXTRA_)?INDEX_URL|PROXY|TRUSTED_HOST|.*TIMEOUT))='
    )
}

# isolated COMMAND...: its mounts and processes end with it, and it ends with this script.
isolated() {
    setpriv --pdeathsig KILL unshare --mount --pid --fork --kill-child --mount-proc "$@" </dev/null
}

debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# bootstrap RELEASE FOLDER [OPTION...]
bootstrap() {
    [[ -n $(debian_mirror) ]] || apt-get update -qq
    [[ -n $(debian_mirror) ]] || fail "apt knows no Debian mirror."
    isolated mmdebstrap --quiet --mode=root --aptopt="$work/share/apt.conf" "${@:3}" \
        "$1" "$2" "$(debian_mirror)"
}

# cached NAME KEY COMMAND...: sets $layer to a folder that `COMMAND FOLDER` has filled.
# It is made again when KEY changes.
cached() {
    layer=$cache/$1
    exec 8>"$layer.lock"
    flock 8
    if [[ $(cat "$layer.key" 2>/dev/null) != "$2" ]]; then
        say "Building $1, once"
        mkdir "$work/new"
        "${@:3}" "$work/new"
        rm -rf --one-file-system "$layer.key" "$layer"
        mv "$work/new" "$layer"
        echo "$2" >"$layer.key"
    fi
    exec 8>&-
}

# mounted TOP COMMAND...: runs a command of the host while $work/root shows TOP over $layers.
mounted() {
    mkdir -p "$1" "$work/overlay"
    # shellcheck disable=SC2016
    isolated sh -ec 'mount -t overlay overlay -o "$1" "$2"; shift 2; exec "$@"' - \
        "lowerdir=$layers,upperdir=$1,workdir=$work/overlay" "$work/root" "${@:2}"
}

# inside TOP COMMAND...: runs a command of the root.
inside() {
    # shellcheck disable=SC2016
    mounted "$1" sh -ec '
        mkdir -p "$1/proc" "$1/mnt" "$1/var/cache/pip"
        mount -t proc proc "$1/proc"
        mount --bind "$2" "$1/mnt"
        mount --bind "$3" "$1/var/cache/pip"
        shift 3
        exec "$@"' - "$work/root" "$work/share" "$cache/pip" \
        env --ignore-environment "${settings[@]}" PIP_CERT=/mnt/certificates.crt \
        PIP_CONFIG_FILE=/mnt/pip.conf PIP_CACHE_DIR=/var/cache/pip \
        DEBIAN_FRONTEND=noninteractive HOME=/root LANG=C.UTF-8 \
        PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin chroot "$work/root" "${@:2}"
}

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { tail -n 60 "$work/log" >&2 && return 1; }
}

# Sets $layers and $key to those of a Lite that has had Tableside installed and removed, which
# leaves apt's libraries. So they are always the ones that the real installer chose.
lite() {
    key="$1 systemd-sysv,udev,dbus,kmod,sudo,python3,ca-certificates"
    cached "$1-lite" "$key" bootstrap_lite "$1" "${key#* }"
    layers=$layer
    key+=" $(xargs <"$work/share/source/systemd/apt-packages")"
    cached "$1-libraries" "$key" install_and_remove
    layers=$layer:$layers
}

bootstrap_lite() {
    bootstrap "$1" "$3" --variant=minbase --include="$2" --dpkgopt=force-unsafe-io
}

install_and_remove() {
    quietly inside "$1" sh -ec '
        /mnt/source/systemd/install
        /mnt/source/systemd/install --uninstall
        rm -r /var/lib/tableside
        userdel tableside
        apt-get clean'
}
