target_sources(mote_tests PRIVATE
    colliders_test.cpp
    determinism_test.cpp
    drawing_test.cpp
    events_test.cpp
    loading_test.cpp
    meshes_test.cpp
    motion_test.cpp
    skipping_test.cpp
    space_test.cpp
    springs_test.cpp
    strips_test.cpp
    time_model_test.cpp
    world_test.cpp)
