target_sources(mote_lang PRIVATE
    complete_markup.cpp
    complete_values.cpp
    edits.cpp
    fields.cpp
    fixes.cpp
    format.cpp
    hover.cpp
    meaning.cpp
    names.cpp
    navigation.cpp
    project.cpp
    tree.cpp
    values.cpp
    words.cpp)
