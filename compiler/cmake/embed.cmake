# A script that writes files into C, as the EmbeddedFiles of embedded/embedded.h.
# cmake -DNAME=symbol -DROOT=folder -DLIST=file-of-relative-paths -DOUTPUT=file.c -P embed.cmake

file(STRINGS "${LIST}" paths)
list(SORT paths)

set(code "#include \"embedded/embedded.h\"\n\nstatic const EmbeddedFile files[] = {\n")
set(digests "")
foreach(path IN LISTS paths)
    file(READ "${ROOT}/${path}" text)
    string(LENGTH "${text}" size)
    file(SHA256 "${ROOT}/${path}" digest)
    # A question mark could start a trigraph.
    foreach(special "\\" "\"" "?")
        string(REPLACE "${special}" "\\${special}" text "${text}")
    endforeach()
    string(REPLACE "\n" "\\n" text "${text}")
    string(APPEND code "    {\"${path}\", \"${text}\", ${size}},\n")
    string(APPEND digests "${path} ${digest}\n")
endforeach()
list(LENGTH paths count)
string(SHA256 digest "${digests}")
string(APPEND code "    {NULL, NULL, 0},\n};\n\n")
string(APPEND code "const EmbeddedFiles ${NAME} = {files, ${count}, \"${digest}\"};\n")
file(WRITE "${OUTPUT}" "${code}")
