# Each library is the game's own target of that name; else the one that is installed; else a pinned
# release, which is fetched. SFML is the exception: it is the game's choice, and is never fetched.
include(${CMAKE_CURRENT_LIST_DIR}/fetching.cmake)

# Sets `missing`.
macro(mote_find_package target)
    if(NOT TARGET ${target})
        find_package(${ARGN} QUIET)
    endif()
    set(missing TRUE)
    if(TARGET ${target})
        set(missing FALSE)
    endif()
endmacro()

# Likewise for headers that come with no CMake package. Subfolders to look in may follow.
macro(mote_find_headers target variable header)
    find_path(${variable} ${header} PATH_SUFFIXES ${ARGN})
    set(missing TRUE)
    if(${variable})
        mote_define(${target} ${${variable}})
        set(missing FALSE)
    endif()
endmacro()

# The runtime's

mote_find_package(glm::glm glm)
if(missing)
    mote_fetch(glm ${github}/g-truc/glm/archive/refs/tags/1.0.1.tar.gz
        9f3174561fd26904b23f0db5e560971cbf9b3cbda0b280f04d5c379d03bf234c)
    mote_define(glm::glm ${source})
endif()
mote_notice(glm copying.txt libglm-dev glm)
# From version 1 on, glm::glm also links a library that nothing here needs.
set(mote_glm $<IF:$<TARGET_EXISTS:glm::glm-header-only>,glm::glm-header-only,glm::glm>)

mote_find_package(hwy::hwy hwy)
if(missing)
    mote_fetch(highway ${github}/google/highway/archive/refs/tags/1.2.0.tar.gz
        7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343)
    mote_define(hwy::hwy ${source} hwy/abort.cc hwy/per_target.cc hwy/targets.cc)
endif()
mote_notice(highway LICENSE libhwy-dev highway)

# The headers must be of flatc's own version, and flatc must run on this machine.
mote_find_headers(mote::flatbuffers MOTE_FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h)
if(missing)
    mote_fetch(flatbuffers ${github}/google/flatbuffers/archive/v23.5.26.tar.gz
        1cce06b17cddd896b6d73cc047e36a254fb8df4d7ea18a46acf16c4c0cd3f3f3)
    mote_define(mote::flatbuffers ${source}/include)
    include(ExternalProject)
    set(folder ${PROJECT_BINARY_DIR}/libraries/flatc)
    set(mote_flatc ${folder}/flatc$<$<BOOL:${CMAKE_HOST_WIN32}>:.exe>)
    ExternalProject_Add(mote_flatc_project SOURCE_DIR ${source} PREFIX ${folder} EXCLUDE_FROM_ALL ON
        CMAKE_ARGS -DFLATBUFFERS_BUILD_TESTS=OFF -DFLATBUFFERS_LIBCXX_WITH_CLANG=OFF
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=
            -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=${folder}
        BUILD_COMMAND ${CMAKE_COMMAND} --build . --config Release --target flatc
        INSTALL_COMMAND "")
    set(mote_flatc_needs mote_flatc_project)
else()
    find_program(MOTE_FLATC flatc REQUIRED
        HINTS ${MOTE_FLATBUFFERS_INCLUDE_DIR}/.. PATH_SUFFIXES bin tools/flatbuffers)
    set(mote_flatc ${MOTE_FLATC})
    set(mote_flatc_needs ${MOTE_FLATC})
endif()
mote_notice(flatbuffers LICENSE libflatbuffers-dev flatbuffers)

if(MOTE_SFML)
    include(${CMAKE_CURRENT_LIST_DIR}/mote-find-sfml.cmake)
    if(NOT mote_sfml_libraries)
        message(FATAL_ERROR "Mote found no SFML 2.5, 2.6 or 3. Set SFML_DIR to the folder of its "
            "SFMLConfig.cmake, or do without the adapter and the window: -DMOTE_SFML=OFF")
    endif()
endif()

if(NOT MOTE_TOOLS)
    return()
endif()
enable_language(C)

# The compiler's

mote_find_package(fmt::fmt fmt)
if(missing)
    mote_fetch(fmt ${github}/fmtlib/fmt/archive/10.1.1.tar.gz
        78b8c0a72b1c35e4443a7e308df52498252d1cefc2b08c9a97bc9ee6cfe61f8b)
    mote_define(fmt::fmt ${source}/include src/format.cc)
    # Clang 20 refuses the checks of its own format strings.
    target_compile_definitions(mote_own_fmt__fmt PRIVATE FMT_CONSTEVAL=)
endif()
mote_notice(fmt LICENSE.rst libfmt-dev fmt)

mote_find_package(pugixml::pugixml pugixml)
if(missing)
    mote_fetch(pugixml ${github}/zeux/pugixml/archive/v1.14.tar.gz
        610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e)
    mote_define(pugixml::pugixml ${source}/src src/pugixml.cpp)
endif()
mote_notice(pugixml LICENSE.md libpugixml-dev pugixml)

mote_find_package(nlohmann_json::nlohmann_json nlohmann_json)
if(missing)
    mote_fetch(json ${github}/nlohmann/json/archive/v3.11.3.tar.gz
        0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406)
    mote_define(nlohmann_json::nlohmann_json ${source}/include)
endif()
mote_notice(json LICENSE.MIT nlohmann-json3-dev nlohmann-json)

mote_find_headers(mote::utfcpp MOTE_UTFCPP_INCLUDE_DIR utf8.h utf8cpp)
if(missing)
    mote_fetch(utfcpp ${github}/nemtrif/utfcpp/archive/refs/tags/v4.0.5.tar.gz
        ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf)
    mote_define(mote::utfcpp ${source}/source)
endif()
mote_notice(utfcpp LICENSE libutfcpp-dev utfcpp)

mote_find_headers(mote::fast_float MOTE_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h)
if(missing)
    mote_fetch(fast_float ${github}/fastfloat/fast_float/archive/refs/tags/v8.0.0.tar.gz
        f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d)
    mote_define(mote::fast_float ${source}/include)
endif()
mote_notice(fast_float LICENSE-MIT libfast-float-dev fast-float)

mote_find_headers(mote::stb MOTE_STB_HEADERS_DIR stb_image.h stb)
if(missing)
    mote_fetch(stb ${github}/nothings/stb/archive/5c205738c191bcb0abc65c4febfa9bd25ff35234.tar.gz
        cfeab9f800961882d6d22ddf36e965523b33002f4f937de08321304c9ba72af3)
    mote_define(mote::stb ${source})
endif()
mote_notice(stb LICENSE libstb-dev stb)

mote_find_headers(mote::tinygltf MOTE_TINYGLTF_INCLUDE_DIR tiny_gltf.h)
if(missing)
    mote_fetch(tinygltf ${github}/syoyo/tinygltf/archive/refs/tags/v2.9.5.tar.gz
        7b93da27c524dd17179a0eeba6f432b0060d82f6222630ba027c219ce11e24db)
    mote_define(mote::tinygltf ${source})
endif()
mote_notice(tinygltf LICENSE libtinygltf-dev tinygltf)

mote_find_package(ZLIB::ZLIB ZLIB)
if(missing)
    mote_fetch(zlib ${github}/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
        9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
    mote_define(ZLIB::ZLIB ${source}
        adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
endif()
mote_notice(zlib LICENSE zlib1g-dev zlib)

mote_find_package(Freetype::Freetype Freetype)
if(missing)
    mote_fetch(freetype https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.gz
        5c3a8e78f7b24c20b25b54ee575d6daa40007a5f4eea2845861c3409b3021747)
    mote_add_project(freetype WITH SKIP_INSTALL_ALL
        FT_DISABLE_BROTLI FT_DISABLE_BZIP2 FT_DISABLE_HARFBUZZ FT_DISABLE_PNG FT_DISABLE_ZLIB)
    add_library(Freetype::Freetype ALIAS freetype)
endif()
mote_notice(freetype docs/FTL.TXT libfreetype-dev freetype)

mote_find_package(TIFF::TIFF TIFF 4.5)
if(missing)
    mote_fetch(tiff https://download.osgeo.org/libtiff/tiff-4.7.0.tar.gz
        67160e3457365ab96c5b3286a0903aa6e78bdc44c4bc737d2e486bcecb6ba976)
    # It is not to look for zlib, since it has the target.
    mote_add_project(tiff WITH CMAKE_DISABLE_FIND_PACKAGE_ZLIB ZLIB_FOUND zlib WITHOUT cxx libdeflate
        tiff-contrib tiff-docs tiff-install tiff-opengl tiff-tests tiff-tools webp)
    add_library(TIFF::TIFF ALIAS tiff)
endif()
mote_notice(tiff LICENSE.md libtiff-dev tiff)

include(${CMAKE_CURRENT_LIST_DIR}/mote-webp.cmake)
if(NOT TARGET mote::webp)
    mote_fetch(webp https://storage.googleapis.com/downloads.webmproject.org/releases/webp/libwebp-1.5.0.tar.gz
        7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c)
    set(programs ANIM_UTILS CWEBP DWEBP EXTRAS GIF2WEBP IMG2WEBP LIBWEBPMUX VWEBP WEBPINFO WEBPMUX)
    list(TRANSFORM programs PREPEND WEBP_BUILD_)
    mote_add_project(webp WITHOUT ${programs} WEBP_ENABLE_SIMD WEBP_LINK_STATIC WEBP_USE_THREAD)
    mote_define(mote::webp ${source}/src)
    target_link_libraries(mote_own_mote__webp INTERFACE webpdemux webp)
endif()
mote_notice(webp COPYING libwebp-dev libwebp)

if(mote_system STREQUAL "web")
    return()
endif()

# The command's

mote_find_package(CLI11::CLI11 CLI11)
if(missing)
    mote_fetch(cli11 ${github}/CLIUtils/CLI11/archive/refs/tags/v2.4.1.tar.gz
        73b7ec52261ce8fe980a29df6b4ceb66243bb0b779451dbd3d014cfec9fdbb58)
    mote_define(CLI11::CLI11 ${source}/include)
endif()
mote_notice(cli11 LICENSE libcli11-dev cli11)

mote_find_package(GIF::GIF GIF 5)
if(missing)
    mote_fetch(giflib https://downloads.sourceforge.net/project/giflib/giflib-5.x/giflib-5.2.2.tar.gz
        be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb)
    mote_define(GIF::GIF ${source} egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
endif()
mote_notice(giflib COPYING libgif-dev giflib)

if(NOT MOTE_SFML)
    return()
endif()

# The window's

find_library(MOTE_IMGUI_LIBRARY imgui)
find_path(MOTE_IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
find_path(MOTE_IMGUI_BACKENDS_DIR imgui_impl_opengl3.h PATH_SUFFIXES imgui/backends)
if(MOTE_IMGUI_LIBRARY AND MOTE_IMGUI_INCLUDE_DIR AND MOTE_IMGUI_BACKENDS_DIR)
    mote_define(mote::imgui "${MOTE_IMGUI_INCLUDE_DIR};${MOTE_IMGUI_BACKENDS_DIR}")
    # Debian's leaves its copy of stb to a library.
    find_library(MOTE_STB_LIBRARY stb)
    target_link_libraries(mote_own_mote__imgui INTERFACE
        ${MOTE_IMGUI_LIBRARY} $<$<BOOL:${MOTE_STB_LIBRARY}>:${MOTE_STB_LIBRARY}>)
else()
    mote_fetch(imgui ${github}/ocornut/imgui/archive/v1.90.9.tar.gz
        04943919721e874ac75a2f45e6eb6c0224395034667bf508923388afda5a50bf)
    mote_define(mote::imgui "${source};${source}/backends"
        imgui.cpp imgui_demo.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
        backends/imgui_impl_opengl3.cpp)
endif()
mote_notice(imgui LICENSE.txt libimgui-dev imgui)
mote_notice(sfml license.md libsfml-dev sfml SFML)
