# Fails on a link in the given Markdown pages to a file or a heading that is not there.

# Without "." and "..".
function tidy(path,    steps, count, kept, depth, i) {
    count = split(path, steps, "/")
    for (i = 1; i <= count; i++) {
        if (steps[i] == ".." && depth > 0) depth--
        else if (steps[i] != "." && steps[i] != "") kept[++depth] = steps[i]
    }
    for (path = kept[i = 1]; i < depth;) path = path "/" kept[++i]
    return path
}

FNR == 1 { fenced = 0; folder = FILENAME; sub(/[^\/]*$/, "", folder) }
/^```/ { fenced = !fenced }
fenced { next }

/^#+ / {
    anchor = tolower($0)
    sub(/^#+ /, "", anchor)
    gsub(/[^a-z0-9_ -]/, "", anchor)
    gsub(/ /, "-", anchor)
    headings[FILENAME "#" anchor] = 1
}

{
    rest = $0
    gsub(/`[^`]*`/, "", rest)
    while (match(rest, /\]\([^) ]+\)/)) {
        link = substr(rest, RSTART + 2, RLENGTH - 3)
        rest = substr(rest, RSTART + RLENGTH)
        if (link ~ /^[a-z]+:/) continue
        targets[++links] = link ~ /^#/ ? FILENAME link : tidy(folder link)
        complaints[links] = FILENAME ":" FNR ": the link to " link " leads nowhere"
    }
}

END {
    for (i = 1; i <= links; i++) {
        if (index(targets[i], "#") ? !(targets[i] in headings) : system("test -e '" targets[i] "'") != 0) {
            print complaints[i] > "/dev/stderr"
            failed = 1
        }
    }
    exit failed
}
