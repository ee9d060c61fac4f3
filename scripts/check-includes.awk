# Rejects an include that goes against scripts/parts.txt. Run as: awk -f check-includes.awk parts.txt FILE...

function reject(why) {
    printf "%s:%d: %s\n", FILENAME, FNR, why
    failed = 1
}

NR == FNR {
    if ($1 ~ /^#/) next
    reach[$1] = " " $1 " "
    for (i = 2; $i != "|"; i++) reach[$1] = reach[$1] reach[$i]
    for (i++; i <= NF; i++) owners[$i] = owners[$i] " " $1 " "
    next
}

FNR == 1 {
    split(FILENAME, path, "/")
    isPublic = path[2] == "include"
    part = path[1] != "engine" ? "" : isPublic ? path[4] : path[3]
    isGame = path[1] == "games"
}

$1 == "#include" {
    header = substr($2, 2, length($2) - 2)
    depth = split(header, named, "/")
    isPrivate = $2 ~ /^"/ && depth > 1 && named[1] in reach
    used = named[1] == "kke" ? named[2] : isPrivate ? named[1] : ""

    if (isGame && (isPrivate || header ~ /\.\.|^kke\/[a-z]+\/detail\//)) reject("a game uses public headers only, not " header)
    if (part == "") next
    if (isPublic && $2 ~ /^"/) reject("a public header cannot include the private " header)
    if (isPublic && header ~ /[.\/]/ && named[1] != "kke" && named[1] != "glm") reject("glm is the only library in public headers")
    if (used != "" && index(reach[part], " " used " ") == 0) reject(part " may not use " used)
    if (isPrivate && used != part) reject(part " cannot include a private header of " used)
    for (library in owners) {
        if ($2 ~ /^</ && index(header, library) == 1 && index(owners[library], " " part " ") == 0) reject(part " may not include " header)
    }
}

END { exit failed }
