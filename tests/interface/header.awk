# From C headers: a line for each macro, declaration, member and constant. Members and constants
# have their positions, so one may be added at the end and nowhere else.

function tidy(text) {
    gsub(/[ \t]+/, " ", text)
    gsub(/^ | $/, "", text)
    return text
}

function list_body(head, body, tail, name, count, items, i, separator) {
    name = tidy(tail) != "" ? tidy(tail) : tidy(head)
    sub(/^struct /, "", name)
    separator = head ~ /enum/ ? "," : ";"
    count = split(body, items, separator)
    for (i = 1; i <= count; i++) {
        if (tidy(items[i]) == "")
            continue
        if (name == "enum")
            print kind " constant " tidy(items[i])
        else
            printf "%s %s %s %02d: %s\n", kind, separator == "," ? "enum" : "struct", name, i,
                tidy(items[i])
    }
}

function list_declaration(text, parts) {
    if (split(text, parts, /[{}]/) == 3)
        list_body(parts[1], parts[2], parts[3])
    else if (text ~ /^ *(typedef|extern) / || !match(text, /[A-Za-z0-9_]+\(/))
        print kind " " tidy(text)
    else
        print kind " function " substr(text, RSTART, RLENGTH - 1) ": " tidy(text)
}

# Those of the version change with each layout that generated code sees, and are for it alone.
/^#define DRL_[A-Z_]+ / && $2 !~ /VERSION/ { print kind " macro " tidy(substr($0, 9)) }
/^#/ || /^extern "C"/ || /^}$/ { next }
{ source = source " " $0 }

END {
    gsub(/\/\*([^*]|\*+[^*\/])*\*+\//, " ", source)
    count = split(source, pieces, ";")
    for (i = 1; i < count; i++) {
        text = text pieces[i]
        if (index(text, "{") && !index(text, "}")) {
            text = text ";"
        } else {
            list_declaration(text)
            text = ""
        }
    }
}
