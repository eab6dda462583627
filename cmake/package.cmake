# What find_package(mote) and pkg-config find.
include(CMakePackageConfigHelpers)

write_basic_package_version_file(mote-config-version.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH command_from_package
    ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/mote ${CMAKE_INSTALL_FULL_BINDIR})
file(RELATIVE_PATH adapter_from_package
    ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/mote ${CMAKE_INSTALL_FULL_DATADIR}/mote/adapter)
configure_file(cmake/mote-config.cmake.in package/mote-config.cmake @ONLY)
install(FILES
    ${PROJECT_BINARY_DIR}/package/mote-config.cmake
    ${PROJECT_BINARY_DIR}/mote-config-version.cmake
    cmake/mote-effects.cmake
    cmake/mote-embed.cmake
    cmake/mote-embed.h.in
    cmake/mote-find-sfml.cmake
    cmake/mote-webp.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/mote)

file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH headers_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/mote.pc.in package/mote.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/mote.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES docs/third-party.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party RENAME README.md)

# What `cpack` makes. A game that adds this folder to its own build has packages of its own.
if(PROJECT_IS_TOP_LEVEL AND TARGET mote)
    install(FILES README.md TYPE DOC)
    install(DIRECTORY docs TYPE DOC)

    set(CPACK_GENERATOR ${mote_package_kinds})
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
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, libegl1, libegl-mesa0, libgl1-mesa-dri")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, libglm-dev, libhwy-dev, libsfml-dev")
    include(CPack)
endif()
