# What every target of the project is compiled with.
function(mote_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    set(flags ${mote_exact_flags} ${mote_usual_flags})
    if(NOT target STREQUAL "mote_runtime")
        list(APPEND flags ${mote_quick_flags})
    endif()
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
endfunction()

# Likewise for a target in C.
function(mote_configure_c target)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF)
    target_compile_options(${target} PRIVATE ${mote_c_flags})
endfunction()

# Installs mote_<name>, for find_package to find as mote::<name>.
function(mote_export name)
    install(TARGETS mote_${name} EXPORT mote-${name})
    install(EXPORT mote-${name} NAMESPACE mote:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/mote)
endfunction()

# The static library mote::<name>, whose public headers are in ./include.
function(mote_add_library name)
    set(target mote_${name})
    add_library(${target} STATIC ${ARGN})
    add_library(mote::${name} ALIAS ${target})
    mote_configure(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE ${mote_library_flags})
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    install(DIRECTORY include/ TYPE INCLUDE)
endfunction()

# Installs that library, unless one of the dependencies that follow was built here: its users would
# have to link that, and it is not installed.
function(mote_export_library name)
    foreach(dependency IN LISTS ARGN)
        get_target_property(is_installed ${dependency} IMPORTED)
        if(NOT is_installed)
            return()
        endif()
    endforeach()
    mote_export(${name})
endfunction()
