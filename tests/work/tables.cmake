# Writes NAME.drl, with two decision tables of eight rows for each zone; see rows_test.c.
function(write_tables name zones)
    set(text "")
    foreach(type Parcel Letter)
        string(APPEND text "declare ${type} zone : String weight : int end\n")
    endforeach()
    math(EXPR last "${zones} * 8 - 1")
    foreach(row RANGE ${last})
        math(EXPR zone "${row} % ${zones}")
        math(EXPR least "${row} / ${zones} * 100")
        math(EXPR most "${least} + 200")
        set(cells "zone == \"zone ${zone}\", weight >= ${least}, weight < ${most}")
        string(APPEND text
            "rule \"parcel ${row}\" when Parcel( ${cells} ) then end\n"
            "rule \"letter ${row}\" activation-group \"first\" when Letter( ${cells} ) then end\n")
    endforeach()
    file(GENERATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${name}.drl" CONTENT "${text}")
endfunction()
