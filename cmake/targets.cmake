# From version 1 on, glm::glm also links a library that nothing here needs.
set(mote_glm $<IF:$<TARGET_EXISTS:glm::glm-header-only>,glm::glm-header-only,glm::glm>)

# What every target of the project is compiled with.
function(mote_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE
        # A fused multiply-add rounds once, so only some processors would give those bits.
        -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        # GCC 12 sees uninitialised values in every std::variant that is moved.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
        # In a unity build it takes each source file for a header.
        $<$<AND:$<CXX_COMPILER_ID:GNU>,$<COMPILE_LANGUAGE:CXX>,$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wno-subobject-linkage>
        # Only the runtime gains from -O3; the rest just builds more slowly.
        $<$<AND:$<CONFIG:Release>,$<NOT:$<STREQUAL:${target},mote_runtime>>>:-O2>
        $<$<BOOL:${MOTE_WERROR}>:-Werror>)
endfunction()

# Likewise for a target in C.
function(mote_configure_c target)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
        $<$<BOOL:${MOTE_WERROR}>:-Werror>)
endfunction()

# Installs mote_<name>, for find_package to find as mote::<name>.
function(mote_export name)
    install(TARGETS mote_${name} EXPORT mote-${name})
    install(EXPORT mote-${name} NAMESPACE mote:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/mote)
endfunction()

# The installed static library mote::<name>, whose public headers are in ./include.
function(mote_add_library name)
    set(target mote_${name})
    add_library(${target} STATIC ${ARGN})
    add_library(mote::${name} ALIAS ${target})
    mote_configure(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    install(DIRECTORY include/ TYPE INCLUDE)
    mote_export(${name})
endfunction()
