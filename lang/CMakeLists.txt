mote_add_library(lang
    diagnostic.cpp
    document.cpp
    look.cpp
    reading/checks.cpp
    reading/families.cpp
    reading/fixed_values.cpp
    reading/gather.cpp
    reading/includes.cpp
    reading/key_times.cpp
    reading/look_checks.cpp
    reading/parts.cpp
    reading/read_document.cpp
    reading/resources.cpp
    reading/settings.cpp
    reading/styles.cpp
    reading/value_reader.cpp
    text/characters.cpp
    text/codes.cpp
    text/diagnostics.cpp
    text/encoding.cpp
    text/markup.cpp
    text/scanner.cpp
    text/sources.cpp
    text/span.cpp
    text/xml_errors.cpp
    values/budget.cpp
    values/calls.cpp
    values/decimal_comma.cpp
    values/easing.cpp
    values/expression.cpp
    values/forms.cpp
    values/lists.cpp
    values/literals.cpp
    values/parent.cpp
    values/path_syntax.cpp
    values/request.cpp
    values/static_members.cpp
    vocabulary/colors.cpp
    vocabulary/emitter_table.cpp
    vocabulary/force_table.cpp
    vocabulary/functions.cpp
    vocabulary/groupings.cpp
    vocabulary/key_frame_table.cpp
    vocabulary/link_table.cpp
    vocabulary/look_table.cpp
    vocabulary/resource_table.cpp
    vocabulary/structure_table.cpp
    vocabulary/synonyms.cpp
    vocabulary/table.cpp
    vocabulary/vocabulary.cpp)
target_link_libraries(mote_lang PRIVATE fmt::fmt ${mote_glm} pugixml::pugixml
    $<BUILD_INTERFACE:mote::fast_float> $<BUILD_INTERFACE:mote::utfcpp>)
mote_export_library(lang fmt::fmt glm::glm pugixml::pugixml)
# Its short names for types would hide those of the other tables.
set_source_files_properties(vocabulary/functions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_subdirectory(assist)
add_subdirectory(help)
