# A script that writes object files into C, as the embedded_objects of embedded/embedded.h.
# cmake -DFOLDER=folder -DPARTS=core,java -DCOMPILER=path -DOUTPUT=file.c -P embed_objects.cmake
cmake_minimum_required(VERSION 3.18)

string(REPLACE "," ".o;" names "${PARTS},")
list(FILTER names EXCLUDE REGEX "^(\\.o)?$")
list(SORT names)

set(code "#include \"embedded/embedded.h\"\n\nstatic const EmbeddedFile files[] = {\n")
foreach(name IN LISTS names)
    file(READ "${FOLDER}/${name}" digits HEX)
    file(SIZE "${FOLDER}/${name}" size)
    string(REGEX REPLACE ".." "\\\\x\\0" text "${digits}")
    string(APPEND code "    {\"${name}\", \"${text}\", ${size}},\n")
endforeach()
list(LENGTH names count)
string(APPEND code "    {NULL, NULL, 0},\n};\n\n")
string(APPEND code "const EmbeddedFiles embedded_objects = {files, ${count}, \"\"};\n")
string(REGEX REPLACE "([\\\\\"?])" "\\\\\\1" compiler "${COMPILER}")
string(APPEND code "const char embedded_objects_compiler[] = \"${compiler}\";\n")
file(WRITE "${OUTPUT}" "${code}")
