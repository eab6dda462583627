target_sources(mote_tests PRIVATE
    atlas_test.cpp
    designer_files.cpp
    designer_motion_test.cpp
    designer_reading_test.cpp
    designer_texture_test.cpp
    gltf_test.cpp
    images_test.cpp
    import_command_test.cpp
    needs_test.cpp
    obj_test.cpp
    reference_player.cpp
    wpf_test.cpp
    xaml_forms_test.cpp)
# It steps millions of particles, and is quick to compile.
set_source_files_properties(reference_player.cpp TARGET_DIRECTORY mote_tests
    PROPERTIES COMPILE_OPTIONS -O2)
