target_sources(mote_tests PRIVATE
    determinism_test.cpp
    drawing_test.cpp
    loading_test.cpp
    motion_test.cpp
    skipping_test.cpp
    time_model_test.cpp
    world_test.cpp)
