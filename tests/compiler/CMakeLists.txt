target_sources(mote_tests PRIVATE
    expressions_test.cpp
    looks_test.cpp
    optimiser_test.cpp
    random_expressions_test.cpp
    reuse_test.cpp
    sampled_shapes_test.cpp
    shapes_test.cpp
    values_test.cpp
    vocabulary_test.cpp)
