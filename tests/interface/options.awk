# From the text of --help: "command NAME" and "option COMMAND OPTION [OPERAND]".

/^(usage:)? +drl2c [a-z]/ { print "command " ($1 == "usage:" ? $3 : $2) }
/^ +drl2c -/ {
    for (i = 2; i <= NF; i++)
        if ($i ~ /^-/)
            print "command " $i
}
/^[A-Za-z].*:$/ { command = $1 == "Every" ? "any" : $1; sub(/:$/, "", command) }
/^  -/ {
    split($0, columns, /  +/)
    print "option " command " " columns[2]
}
