# What find_package(mote) finds.
include(CMakePackageConfigHelpers)

write_basic_package_version_file(mote-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/mote-config.cmake ${PROJECT_BINARY_DIR}/mote-config-version.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/mote)
