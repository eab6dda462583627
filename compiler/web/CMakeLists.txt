mote_add_web_module(compiler assist_calls.cpp compile_calls.cpp)
target_link_libraries(mote_web_compiler PRIVATE mote::compiler mote::stb mote_web_calls)
if(EMSCRIPTEN)
    # Its files are in its own memory, and its stack is the native command's.
    target_link_options(mote_web_compiler PRIVATE -fwasm-exceptions -sWASMFS -sSTACK_SIZE=8MB)
endif()
