# Turns a definitions file of the Lua language server into one line for each thing that a script may rely on.
# A line with "needs" in it is a demand on scripts: a later release may drop it, and may add none to what exists.

# The type at the start of `text`, without the comment after it.
function typeIn(text) {
    sub(/ #.*/, "", text)
    return text
}

function takes(subject, type,    choices, count, i) {
    count = type ~ /\(/ ? split(type, choices, "\n") : split(type, choices, "|")
    for (i = 1; i <= count; i++) print subject " takes " choices[i]
}

function rest(    text) {
    text = $0
    sub(/^[^ ]+ [^ ]+ /, "", text)
    return typeIn(text)
}

$1 == "---@class" {
    class = $2
    isGiven = class ~ /^[A-Z][A-Za-z]*(\.[a-z]+)?$|\.result$/
    print class " exists"
}

$1 == "---@field" {
    field = $2
    optional = sub(/\?$/, "", field)
    if (isGiven) {
        print class " has " field
    } else {
        takes(class " " field, rest())
        if (!optional) print class " needs " field
    }
}

$1 == "---@operator" { print class " has " $2 }
$1 == "---@alias" { takes($2, rest()) }

$1 == "---@overload" {
    event = $3
    gsub(/[',]/, "", event)
    parameters = $0
    sub(/.*callback: fun\(/, "", parameters)
    sub(/\)\)$/, "", parameters)
    gsub(/[A-Za-z]+: /, "", parameters)
    print event " is an event"
    for (i = split(parameters, given, ", "); i > 0; i--) print event " gives " i " " given[i]
}

$1 == "---@param" {
    types[++count] = rest()
    needed[count] = $2 !~ /\?$/ && $2 != "..."
}

$1 == "---@return" { returns[++returned] = typeIn(substr($0, 12)) }

$1 == "function" {
    name = $2
    sub(/\(.*/, "", name)
    print name " exists"
    for (i = 1; i <= count; i++) {
        takes(name " " i, types[i])
        if (needed[i]) print name " needs " i
    }
    for (i = 1; i <= returned; i++) print name " returns " i " " returns[i]
    count = returned = 0
}
