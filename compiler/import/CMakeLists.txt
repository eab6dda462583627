target_sources(mote_compiler PRIVATE
    formats.cpp
    tidy.cpp
    wpf.cpp
    write_markup.cpp
    designer/designer.cpp
    designer/embedded.cpp
    designer/fields.cpp
    designer/preset.cpp
    designer/sample.cpp
    designer/texture.cpp
    designer/to_markup.cpp)
