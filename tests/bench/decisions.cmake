# A script that writes the 200 rules of the decisions workload, in DRL and for CLIPS, into FOLDER.
# Each has two equalities and two ranges; some requests fit no rule, and some fit two.

set(drl [[
declare Request
    region : String
    product : int
    amount : int
    age : int
end

extern function void decided( int rule, int amount );
]])
set(clp "(deftemplate request (slot region) (slot product) (slot amount) (slot age))\n")

foreach(rule RANGE 199)
    math(EXPR region "${rule} % 10")
    math(EXPR product "${rule} / 10 % 5")
    math(EXPR least "${rule} / 50 % 2 * 450 + ${rule} % 7 * 10")
    math(EXPR most "${least} + 480")
    math(EXPR youngest "${rule} / 100 * 40 + ${rule} % 11")
    math(EXPR oldest "${youngest} + 45")
    string(APPEND drl "
rule \"decision ${rule}\"
when
    Request( region == \"region${region}\", product == ${product},
             $amount : amount >= ${least}, amount < ${most}, age >= ${youngest}, age < ${oldest} )
then
    decided( ${rule}, $amount );
end
")
    string(APPEND clp "
(defrule decision-${rule}
    (request (region region${region}) (product ${product})
             (amount ?amount&:(>= ?amount ${least})&:(< ?amount ${most}))
             (age ?age&:(>= ?age ${youngest})&:(< ?age ${oldest})))
    =>
    (note ${rule} ?amount))
")
endforeach()

file(WRITE "${FOLDER}/decisions.drl" "${drl}")
file(WRITE "${FOLDER}/decisions.clp" "${clp}")
