# The flags that Mote needs, as each compiler spells them.
#
# mote_exact_flags     Every operation rounds as IEEE 754 says, whatever the game's own flags are.
#                      A fused multiply-add rounds once, so only some processors would give its bits.
# mote_usual_flags     For all C++, with mote_c_flags for C. Warnings are among them.
# mote_plain_flags     No exceptions and no type information.
# mote_library_flags   For code that may end up in a shared library.
# mote_kernel_flags    For the SIMD kernels.
# mote_quick_flags     For what gains nothing from the highest optimisation but a slower build.

if(MSVC)  # and Clang in its place
    set(mote_exact_flags /fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC" AND MSVC_VERSION LESS 1930)
        message(FATAL_ERROR "Mote needs Visual Studio 2022: before it, /fp:precise fuses operations")
    endif()
    set(mote_c_flags /W3 /utf-8 /D_CRT_SECURE_NO_WARNINGS $<$<BOOL:${MOTE_WERROR}>:/WX>)
    set(mote_usual_flags ${mote_c_flags} /DNOMINMAX /bigobj /permissive- /Zc:__cplusplus)
    set(mote_plain_flags /GR-)
    set(mote_library_flags "")
    set(mote_kernel_flags "")
    set(mote_quick_flags "")
    return()
endif()

set(mote_exact_flags -fno-fast-math -ffp-contract=off)
set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${MOTE_WERROR}>:-Werror>)
set(mote_c_flags ${warnings} -Wstrict-prototypes)
set(mote_usual_flags ${warnings} -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough)
set(mote_plain_flags -fno-exceptions -fno-rtti)
set(mote_library_flags $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
set(mote_kernel_flags "")
set(mote_quick_flags $<$<CONFIG:Release>:-O2>)

if(EMSCRIPTEN)
    # A browser must download it, so all but the kernels is built for size.
    list(APPEND mote_usual_flags -msimd128 -Oz -fno-PIC -fno-c++-static-destructors)
    list(APPEND mote_plain_flags -flto -sSUPPORT_LONGJMP=0)
    set(mote_kernel_flags -Os -fno-lto)
    set(mote_quick_flags "")
    # For the compiler, and for the longjmp of its libraries.
    add_compile_options(-fwasm-exceptions)
    add_link_options(-Oz)
endif()

if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(__i386__ "" MOTE_IS_X86)
    if(MOTE_IS_X86)
        # The x87 unit keeps more digits than a float has.
        list(APPEND mote_exact_flags -msse2 -mfpmath=sse)
    endif()
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 sees uninitialised values in every std::variant that is moved.
    list(APPEND mote_usual_flags -Wno-maybe-uninitialized -Wno-psabi)
    if(CMAKE_UNITY_BUILD)
        # It takes each source file for a header.
        list(APPEND mote_usual_flags -Wno-subobject-linkage)
    endif()
    # Interleaves the unrolled iterations of a kernel, which GCC otherwise leaves to the processor.
    set(mote_kernel_flags -fschedule-insns -fsched-pressure)
    if(MINGW)
        # It takes the stack to be aligned for wide vectors, and on Windows does not align it.
        list(APPEND mote_usual_flags -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    endif()
endif()
