# From the text of --help: "command NAME" and "option COMMAND OPTION [OPERAND]".

/^(usage:)? +drl2c [a-z]/ { print "command " ($1 == "usage:" ? $3 : $2) }
/^ +drl2c -/ {
    for (i = 2; i <= NF; i++)
        if ($i ~ /^-/)
            print "command " $i
}
/^[A-Za-z].*:$/ {
    heading = $1 == "Every" ? "any" : $0
    sub(/( \(.*)?:$/, "", heading)
    count = split(heading, commands, /,? and |, /)
}
/^  -/ {
    split($0, columns, /  +/)
    for (i = 1; i <= count; i++)
        print "option " commands[i] " " columns[2]
}
