# What find_package(mote) finds.
include(CMakePackageConfigHelpers)

write_basic_package_version_file(mote-config-version.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH command_from_package
    ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/mote ${CMAKE_INSTALL_FULL_BINDIR})
configure_file(cmake/mote-config.cmake.in package/mote-config.cmake @ONLY)
install(FILES
    ${PROJECT_BINARY_DIR}/package/mote-config.cmake
    ${PROJECT_BINARY_DIR}/mote-config-version.cmake
    cmake/mote-effects.cmake
    cmake/mote-embed.cmake
    cmake/mote-embed.h.in
    cmake/mote-webp.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/mote)

# What `cpack` makes. A game that adds this folder to its own build has packages of its own.
if(PROJECT_IS_TOP_LEVEL AND TARGET mote)
    install(FILES README.md TYPE DOC)
    install(DIRECTORY docs TYPE DOC)

    set(CPACK_GENERATOR DEB TGZ)
    set(CPACK_PACKAGE_CONTACT "The Mote maintainers")
    set(CPACK_PACKAGE_DESCRIPTION "Effects are written in XML and previewed as they are edited. The mote command
compiles them for games and exports them as pictures, video and geometry.
The gallery, the C and C++ headers and the libraries are included.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_SOURCE_IGNORE_FILES "/\\.git" "^${PROJECT_SOURCE_DIR}/build")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, libegl-mesa0, libgl1-mesa-dri")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, libglm-dev, libhwy-dev, libsfml-dev")
    include(CPack)
endif()
