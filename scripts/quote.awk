# Prints a Markdown page with each quotation copied afresh from its file. A quotation is a fenced block under
#
#     <!-- quote: PATH -->          or          <!-- quote: PATH:REGION -->
#
# and a region is the lines between the comments "--8<-- [start:REGION]" and "--8<-- [end:REGION]".

function complain(words) {
    printf "%s:%d: %s\n", FILENAME, FNR, words > "/dev/stderr"
    failed = 1
}

function quote(path, region,    line, lines, count, inside, ended, status, indent, i) {
    inside = region == ""
    indent = 1000
    while ((status = (getline line < path)) > 0) {
        if (index(line, "--8<-- [start:" region "]")) {
            inside = 1
        } else if (index(line, "--8<-- [end:" region "]")) {
            ended = inside
            break
        } else if (inside && !index(line, "--8<--")) {
            lines[++count] = line
            if (match(line, /[^ ]/) && RSTART < indent) indent = RSTART
        }
    }
    close(path)
    if (status < 0) complain("there is no file " path)
    else if (region != "" && !ended) complain(path " has no region \"" region "\" with a start and an end")
    else if (count == 0) complain("there is nothing to quote in " path)
    for (i = 1; i <= count; i++) print substr(lines[i], indent)
}

replacing && !/^```$/ { next }
{ print }
source != "" {
    if (!/^```/) complain("a fenced block must follow the quote comment")
    else {
        split(source, names, ":")
        quote(names[1], names[2])
        replacing = fenced = 1
    }
    source = ""
    next
}
/^```/ { fenced = !fenced; replacing = 0 }
!fenced && /^<!-- quote: [^ ]+ -->$/ { source = $3 }

END {
    if (fenced || source != "") complain("a fenced block is not closed")
    exit failed
}
