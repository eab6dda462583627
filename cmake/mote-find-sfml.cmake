# Sets mote_sfml_libraries to the targets of SFML 2.5, 2.6 or 3, or to nothing. They are the game's
# own if it has them already.

# SFML asks to be told that it is static, even when it is only that.
if(NOT DEFINED SFML_STATIC_LIBRARIES AND SFML_DIR)
    file(GLOB mote_shared_sfml ${SFML_DIR}/SFML*SharedTargets.cmake)
    if(NOT mote_shared_sfml)
        set(SFML_STATIC_LIBRARIES ON)
    endif()
endif()

if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
    # Version 3 stops at the older names of its parts, while 2 only finds nothing under the newer.
    find_package(SFML QUIET COMPONENTS Graphics Window System)
    if(SFML_CONSIDERED_VERSIONS MATCHES "(^|;)2\\.[^;]*$")
        find_package(SFML 2.5 QUIET COMPONENTS graphics window system)
    endif()
endif()

set(mote_sfml_libraries "")
if(TARGET SFML::Graphics)
    set(mote_sfml_libraries SFML::Graphics SFML::Window SFML::System)
elseif(TARGET sfml-graphics)
    set(mote_sfml_libraries sfml-graphics sfml-window sfml-system)
endif()
