# The package holds the adapter's source, and builds it against the game's own SFML.
set(adapter ${CMAKE_INSTALL_DATADIR}/mote/adapter)
install(DIRECTORY ./ DESTINATION ${adapter}/runtime/sfml
    FILES_MATCHING PATTERN *.?pp PATTERN include EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/system/gl_entry.hpp DESTINATION ${adapter}/system)

if(MOTE_SFML)
    mote_add_library(sfml renderer.cpp texture_cache.cpp vertex_arrays.cpp)
    target_link_libraries(mote_sfml PUBLIC mote::runtime ${mote_sfml_libraries} PRIVATE mote::gl)
else()
    install(DIRECTORY include/ TYPE INCLUDE)
endif()
