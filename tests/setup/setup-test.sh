#!/usr/bin/env bash
# ./kke's set-up, on a PATH where the package managers and the build tools are fakes. Nothing reaches the network.
set -euo pipefail
# shellcheck source=tests/setup/support.sh
source "$(dirname "$0")/support.sh"
cd "$folder"

mkdir -p bin clone/scripts clone/games/box
cp "$root/kke" "$root/environment.yml" clone/
cp "$root/scripts/setup.sh" clone/scripts/
echo '{ "id": "engine.kke.toy", "title": "A toy" }' >clone/games/box/game.json
touch calls
for tool in awk basename bash cat chmod cp curl cut dirname find flock id mkdir mv nproc readlink rm sha256sum touch \
    uname xargs echo grep sed; do
    path=$(type -P "$tool") || { echo "skipped: $tool is not installed" && exit 77; }
    ln -s "$path" bin/
done

# fake FILE BODY: a program that notes its call.
fake() {
    printf '#!/usr/bin/env bash\necho "%s $*" >>%q\n%s\n' "${1##*/}" "$folder/calls" "$2" >"$1"
    chmod +x "$1"
}

# shellcheck disable=SC2016 # the fakes expand these themselves
{
    fake micromamba '[[ $1 == --version ]] && exit
        mkdir -p "$4"
        [[ $BREAK != interrupt ]] || { touch "$4/interrupt" && kill -TERM $$; }
        touch "$4/whole"'
    fake bin/apt-get '[[ $* != *download* ]] || { [[ $BREAK != apt ]] && touch a.deb; }'
    fake bin/apt-cache 'echo "  Depends: librecast1"'
    fake bin/dpkg 'mkdir -p "$3"/usr/{include,lib,share/fonts}
        touch "$3"/usr/{include/Recast.h,lib/libRecast.so,share/fonts/Inter-Bold.otf}'
    fake bin/cmake 'mkdir -p "$2/build/bin" && touch "$2/build/build.ninja" && cp bin/toy "$2/build/bin/"'
    fake bin/ninja ''
    fake bin/toy 'echo "playing $*"'
}

# kke [VARIABLE=VALUE...]
kke() {
    env -i PATH="$folder/bin" HOME="$folder/home" KKE_MICROMAMBA_URL="file://$folder/micromamba" "$@" \
        clone/kke run toy --fast
}
calls() { grep -c -- "$1" calls || true; }
cache=home/.cache/kke

expect 2 "There is: toy" env PATH="$folder/bin" clone/kke run nothing

# A download that fails, or is no program, says what to do and leaves nothing behind.
echo "<html>" >page
for name in missing page; do
    expect 1 "Install micromamba, mamba or conda" kke KKE_MICROMAMBA_URL="file://$folder/$name"
    check test -z "$(ls -A $cache/bin)"
done

# Each run goes on from the step that the last one ended in.
expect 1 "Run the command again" kke BREAK=interrupt
check test -x $cache/bin/micromamba
expect 1 "Run the command again" kke BREAK=apt
check test "$(calls '^cmake')" = 0
expect 0 "playing --fast" kke
check test "$(calls '^micromamba --version')" = 1
check test "$(calls '^micromamba create')" = 2
check test "$(calls 'download.*librecast1')" = 2
check test "$(calls '^ninja.* toy$')" = 1
prefix=$(echo $cache/build-*)
check test ! -e "$prefix/interrupt"
for file in whole include/Recast.h lib/libRecast.so share/fonts/Inter-Bold.otf; do
    check test -e "$prefix/$file"
done

# Once it is whole, a run only builds and plays.
: >calls
expect 0 "playing --fast" kke
check test "$(cut -d' ' -f1 calls | xargs)" = "ninja toy"

# Other packages get a prefix of their own, from the conda that the machine has.
echo "  - another" >>clone/environment.yml
# shellcheck disable=SC2016
fake bin/conda 'mkdir -p "$4"'
expect 0 "set-up 1 of 2" kke
check test "$(calls '^conda env create')" = 1
check test "$(calls '^cmake')" = 1
check test -e "$prefix/whole"
