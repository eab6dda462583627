# Defines mote::webp if libwebp and its demuxer are found. Debian 12 has no CMake package for them.
find_path(MOTE_WEBP_INCLUDE_DIR webp/demux.h)
find_library(MOTE_WEBP_LIBRARY NAMES webp libwebp)
find_library(MOTE_WEBP_DEMUX_LIBRARY NAMES webpdemux libwebpdemux)
if(MOTE_WEBP_INCLUDE_DIR AND MOTE_WEBP_LIBRARY AND MOTE_WEBP_DEMUX_LIBRARY AND NOT TARGET mote::webp)
    add_library(mote::webp INTERFACE IMPORTED)
    target_include_directories(mote::webp INTERFACE ${MOTE_WEBP_INCLUDE_DIR})
    target_link_libraries(mote::webp INTERFACE ${MOTE_WEBP_DEMUX_LIBRARY} ${MOTE_WEBP_LIBRARY})
endif()
