# The built-in library: effects/std/NAME.xml becomes "std:NAME".
set(entries "")
foreach(name IN ITEMS fades palettes styles)
    set(file ${PROJECT_SOURCE_DIR}/effects/std/${name}.xml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND entries "        BuiltinSource{\"std:${name}\", R\"xml(${text})xml\"},\n")
endforeach()
configure_file(standard_library.cpp.in standard_library.cpp @ONLY)

mote_add_library(compiler
    ${CMAKE_CURRENT_BINARY_DIR}/standard_library.cpp
    compile.cpp
    effect_files.cpp
    explain.cpp
    files.cpp
    import_file.cpp
    library_help.cpp
    parse_value.cpp
    root.cpp
    source_loader.cpp
    write.cpp
    assets/assets.cpp
    assets/atlas.cpp
    assets/built_in_font.cpp
    assets/decoders/bmp.cpp
    assets/decoders/decoders.cpp
    assets/decoders/gif.cpp
    assets/decoders/image.cpp
    assets/decoders/jpeg.cpp
    assets/decoders/orientation.cpp
    assets/decoders/png.cpp
    assets/decoders/stb.cpp
    assets/decoders/tga.cpp
    assets/decoders/tiff.cpp
    assets/decoders/tiff_samples.cpp
    assets/decoders/webp.cpp
    assets/flipbooks.cpp
    assets/font_file.cpp
    assets/gltf.cpp
    assets/json_limits.cpp
    assets/mesh_regions.cpp
    assets/meshes.cpp
    assets/obj.cpp
    assets/sheet.cpp
    assets/solids.cpp
    assets/sprite_shapes.cpp
    assets/sprites.cpp
    assets/texts.cpp
    assets/triangulate.cpp
    guides/figures.cpp
    guides/guide_maker.cpp
    guides/outlines.cpp
    guides/sketch.cpp
    ir/arena.cpp
    ir/derivative.cpp
    ir/draft.cpp
    ir/evaluate.cpp
    ir/peak_count.cpp
    ir/scalar.cpp
    ir/table_pool.cpp
    lowering/appearance.cpp
    lowering/colliders.cpp
    lowering/colors.cpp
    lowering/crowds.cpp
    lowering/curves.cpp
    lowering/easings.cpp
    lowering/effect.cpp
    lowering/emission.cpp
    lowering/emitter_lowering.cpp
    lowering/events.cpp
    lowering/forces.cpp
    lowering/frames.cpp
    lowering/functions.cpp
    lowering/geometry.cpp
    lowering/lettering.cpp
    lowering/living.cpp
    lowering/look_values.cpp
    lowering/motion.cpp
    lowering/newborn.cpp
    lowering/pixels.cpp
    lowering/sampled_shapes.cpp
    lowering/shapes.cpp
    lowering/springs.cpp
    lowering/strips.cpp
    lowering/term_context.cpp
    lowering/terms.cpp
    lowering/turning.cpp
    lowering/written_out.cpp
    passes/bake_tables.cpp
    passes/choose_columns.cpp
    passes/extract_programs.cpp
    passes/fold_constants.cpp
    passes/infer_capacity.cpp
    passes/pass_to_pixels.cpp
    passes/retrace_trails.cpp)
mote_add_system_sources(mote_compiler files)
# It holds a library, which is slow to build and seldom changes.
set_source_files_properties(assets/gltf.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(mote_compiler
    PUBLIC mote::lang mote::runtime
    PRIVATE fmt::fmt Freetype::Freetype mote::webp TIFF::TIFF ZLIB::ZLIB $<BUILD_INTERFACE:mote_format>
        $<BUILD_INTERFACE:mote::stb> $<BUILD_INTERFACE:mote::tinygltf>
        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
mote_export_library(compiler
    fmt::fmt Freetype::Freetype glm::glm hwy::hwy mote::webp pugixml::pugixml TIFF::TIFF ZLIB::ZLIB)
add_subdirectory(import)
