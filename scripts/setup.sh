# shellcheck shell=bash
# Installs the compiler and libraries into private prefixes under the user's cache folder. Sourced by ./kke.
#
# Each step leaves a stamp when it is whole, so an interrupted set-up redoes only the step that it was in, and that
# step finds its downloads in the cache.

cache="${KKE_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/kke}"

# What conda-forge does not have. Each -dev package brings the library that it depends on.
debian_packages=(librecast-dev libenet-dev libstb-dev fonts-inter)

say() { printf 'kke: %s\n' "$*" >&2; }

die() {
    say "$*"
    exit 1
}

# prefix_for NAME FILE [WORD...]: the prefix that belongs to this version of FILE and these words.
prefix_for() {
    printf '%s/%s-%s\n' "$cache" "$1" "$({ cat "$2" && echo "${@:3}"; } | sha256sum | cut -c1-12)"
}

download() {
    if command -v curl >/dev/null; then
        curl --fail --location --progress-bar --output "$2" "$1"
    else
        wget --output-document "$2" "$1"
    fi
}

# Prints the path of a conda package manager, fetching micromamba when the machine has none.
package_manager() {
    local name own="$cache/bin/micromamba"
    for name in micromamba mamba conda; do
        command -v "$name" && return
    done
    if [[ ! -x $own ]]; then
        local url="${KKE_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64}"
        say "no micromamba, mamba or conda on PATH: downloading micromamba from $url"
        mkdir -p "$cache/bin"
        if ! { download "$url" "$own.part" && chmod +x "$own.part" && "$own.part" --version; } >&2; then
            rm -f "$own.part"
            die "could not download micromamba. Install micromamba, mamba or conda so that it is on PATH" \
                "(https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html), then run this again."
        fi
        mv "$own.part" "$own"
    fi
    echo "$own"
}

# install_conda_packages PREFIX FILE
install_conda_packages() {
    local manager
    manager=$(package_manager) || exit 1
    rm -rf "$1"
    if [[ $manager == *micromamba ]]; then
        MAMBA_ROOT_PREFIX="$cache/mamba" "$manager" create --yes --prefix "$1" --file "$2" >&2
    else
        "$manager" env create --prefix "$1" --file "$2" >&2
    fi || die "installing the packages of $2 failed. Run the command again to go on from here."
}

# download_debian_packages FOLDER: apt keeps its lists in our cache, so it needs no root.
download_debian_packages() {
    command -v apt-get >/dev/null ||
        die "apt-get is needed to fetch ${debian_packages[*]}. On another system, see docs/building.md."
    local apt=(-o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt/cache" -o "APT::Sandbox::User=$(id -un)")
    local libraries
    mkdir -p "$cache/apt/lists/partial" "$cache/apt/cache/archives/partial" "$1"
    # A broken third-party source fails the update but leaves the lists that we need.
    apt-get "${apt[@]}" update >&2 || say "apt-get update reported errors; trying the lists that it did get"
    mapfile -t libraries < <(LC_ALL=C apt-cache "${apt[@]}" depends "${debian_packages[@]}" |
        awk '$1 == "Depends:" && $2 ~ /^lib(recast|enet|stb)/ { print $2 }')
    (cd "$1" && apt-get "${apt[@]}" download "${debian_packages[@]}" "${libraries[@]}" >&2) ||
        die "downloading ${debian_packages[*]} failed. Run the command again to go on from here."
}

# Whatever bundles a library needs its licence, so PREFIX/share/kke/licences keeps a folder for each package. Each line
# of libraries.txt there is a shared library and its package.

# keep_conda_licences PREFIX KEPT: conda leaves most of them in its own cache, which may be emptied.
keep_conda_licences() {
    local record package source
    for record in "$1"/conda-meta/*.json; do
        [[ -f $record ]] || continue
        package=$(basename "${record%-*-*}")
        mkdir -p "$2/$package"
        source=$(sed -n 's/.*"extracted_package_dir": *"\([^"]*\)".*/\1/p' "$record")/info/licenses
        [[ ! -d $source ]] || cp -RL "$source/." "$2/$package/"
        sed -n 's|^ *"\(share/licenses/[^"]*\)",\?$|\1|p' "$record" | while read -r source; do
            cp -L "$1/$source" "$2/$package/"
        done
        sed -n "s|^ *\"lib/\([^/\"]*\.so[.0-9]*\)\",\?\$|\1 $package|p" "$record" >>"$2/libraries.txt"
    done
}

# keep_debian_licence PACKAGE FILES KEPT: the package's copyright file, and the common texts that it points to.
keep_debian_licence() {
    local copyright="$2/usr/share/doc/$1/copyright" common
    [[ -f $copyright ]] || return 0
    mkdir -p "$3/$1"
    cp "$copyright" "$3/$1/"
    sed -n 's|.*\(/usr/share/common-licenses/[-.[:alnum:]]*[[:alnum:]]\).*|\1|p' "$copyright" | while read -r common; do
        [[ ! -f $common ]] || cp -L "$common" "$3/$1/"
    done
}

# install_debian_packages PREFIX: linking these from the system's own folder would break the run path, so they are copied.
install_debian_packages() {
    local archives="${KKE_DEB_DIR:-$1/debian/archives}" files="$1/debian/files" kept="$1/share/kke/licences"
    local archive package
    rm -rf "$1/debian" "$kept"
    [[ -n ${KKE_DEB_DIR:-} ]] || download_debian_packages "$archives"
    mkdir -p "$files" "$1/include" "$1/lib" "$1/share/fonts" "$kept"
    for archive in "$archives"/*.deb; do
        package=$(basename "$archive" | cut -d_ -f1)
        dpkg -X "$archive" "$files" | sed -n "s|.*/\(lib[^/]*\.so\.[.0-9]*\)\$|\1 $package|p" >>"$kept/libraries.txt" ||
            die "could not unpack $archive"
        keep_debian_licence "$package" "$files" "$kept"
    done
    cp -a "$files/usr/include/." "$1/include/"
    find "$files/usr/lib" -name '*.so*' -exec cp -a --remove-destination {} "$1/lib/" \;
    find "$files/usr/share/fonts" -name 'Inter-*.otf' -exec cp -a {} "$1/share/fonts/" \;
    keep_conda_licences "$1" "$kept"
    rm -rf "$1/debian"
}

# once STAMP TITLE COMMAND...: runs the command unless it has finished before. A second ./kke waits for the first.
once() {
    [[ -e $1 ]] && return
    mkdir -p "$cache"
    (
        flock --nonblock 9 || { say "waiting for another set-up to finish" && flock 9; }
        [[ -e $1 ]] && exit
        say "$2"
        "${@:3}"
        touch "$1"
    ) 9>"$cache/lock"
}

# use_build_prefix ROOT: installs what a build needs and points this shell at it.
use_build_prefix() {
    [[ $(uname -sm) == "Linux x86_64" ]] || die "set-up supports Linux on x86-64 only; see docs/building.md."
    prefix=$(prefix_for build "$1/environment.yml" "${debian_packages[@]}")
    once "$prefix/.conda-done" "set-up 1 of 2: compiler and libraries, into $prefix (first time only)" \
        install_conda_packages "$prefix" "$1/environment.yml"
    once "$prefix/.debian-and-licences-done" "set-up 2 of 2: navmesh, network and image libraries, font and licences (first time only)" \
        install_debian_packages "$prefix"
    # Flags from an active conda environment or the user's shell would change the results of the simulation.
    unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS
    export PATH="$prefix/bin:$PATH" CMAKE_PREFIX_PATH="$prefix"
    export CC="$prefix/bin/x86_64-conda-linux-gnu-gcc" CXX="$prefix/bin/x86_64-conda-linux-gnu-g++"
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR="$cache/ccache" CCACHE_BASEDIR="$1" CCACHE_NOHASHDIR=1
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
}

# use_lint_prefix ROOT
use_lint_prefix() {
    local lint_prefix
    lint_prefix=$(prefix_for lint "$1/scripts/lint-environment.yml")
    once "$lint_prefix/.conda-done" "set-up: clang-format, clang-tidy and shellcheck (first time only)" \
        install_conda_packages "$lint_prefix" "$1/scripts/lint-environment.yml"
    export PATH="$PATH:$lint_prefix/bin" KKE_LINT_BIN="$lint_prefix/bin"
}

# use_site_prefix ROOT
use_site_prefix() {
    local site_prefix
    site_prefix=$(prefix_for site "$1/scripts/site-environment.yml")
    once "$site_prefix/.conda-done" "set-up: MkDocs (first time only)" \
        install_conda_packages "$site_prefix" "$1/scripts/site-environment.yml"
    export KKE_SITE_BIN="$site_prefix/bin"
}
