add_library(mote_web_calls OBJECT EXCLUDE_FROM_ALL js.cpp)
mote_configure(mote_web_calls)
target_compile_options(mote_web_calls PRIVATE ${mote_plain_flags})
target_link_libraries(mote_web_calls PUBLIC mote::runtime)

mote_add_web_module(player drawing_calls.cpp effect_calls.cpp player.cpp world_calls.cpp)
target_compile_options(mote_web_player PRIVATE ${mote_plain_flags})
target_link_libraries(mote_web_player PRIVATE mote::gl mote_framing mote_web_calls)
if(EMSCRIPTEN)
    target_link_options(mote_web_player PRIVATE -sSTACK_SIZE=1MB -sMALLOC=emmalloc
        -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz)
endif()

# All that the renderer insists on, and WebGL's way to read a buffer.
set(api ${PROJECT_SOURCE_DIR}/runtime/gl/api.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${api})
file(READ ${api} text)
string(REGEX MATCHALL "find\\(\"gl[A-Za-z0-9_]+" functions "${text}")
list(TRANSFORM functions REPLACE "find\\(\"" "")
mote_add_webgl_calls(mote_web_player ${functions} glGetBufferSubData)
