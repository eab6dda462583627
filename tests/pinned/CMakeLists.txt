target_sources(mote_tests PRIVATE pinned_test.cpp)
