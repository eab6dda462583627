# A script: writes the bytes of INPUT to OUTPUT, as the array that mote-embed.h.in declares.
file(READ ${INPUT} digits HEX)
string(REPEAT "." 64 line)
string(REGEX REPLACE "(${line})" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
cmake_path(GET INPUT FILENAME file)
file(WRITE ${OUTPUT} "#include \"${file}.h\"

const unsigned char ${SYMBOL}_data[] = {
${bytes}};
const size_t ${SYMBOL}_size = sizeof ${SYMBOL}_data;
")
