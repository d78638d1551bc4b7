# From files of replies: "reply PATH" for each key, and the words that tell findings apart.
# It does not look into values that the rules give their shape.

BEGIN { users = "^(rows|facts|value|args|result|draws|calls|added|changed|removed|fact|actor)$" }

{
    depth = 0
    for (rest = $0; match(rest, /"([^"\\]|\\.)*" *:?|[][{}]/); rest = substr(rest, end)) {
        token = substr(rest, RSTART, RLENGTH)
        end = RSTART + RLENGTH
        if (token == "{" || token == "[") {
            path[depth + 1] = path[depth] (key[depth] ~ /^(parts)?$/ ? "" : key[depth] ".")
            is_users[depth + 1] = is_users[depth] || key[depth] ~ users
            key[++depth] = ""
        } else if (token == "}" || token == "]") {
            depth--
        } else if (token ~ /:$/) {
            gsub(/^"|" *:$/, "", token)
            key[depth] = token
            if (!is_users[depth])
                print "reply " path[depth] token
        } else if (!is_users[depth] && key[depth] ~ /^(kind|state)$/) {
            print "reply " path[depth] key[depth] " " token
        }
    }
}
