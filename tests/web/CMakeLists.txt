# For Node.js, with the same runtime as the package.
add_executable(mote_fingerprint ../portable/fingerprint.cpp)
mote_configure(mote_fingerprint)
target_link_libraries(mote_fingerprint PRIVATE mote_scene)
target_link_options(mote_fingerprint PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
set_target_properties(mote_fingerprint PROPERTIES SUFFIX .cjs)
