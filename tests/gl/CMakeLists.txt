target_sources(mote_viewer_tests PRIVATE host_test.cpp pictures_test.cpp)
