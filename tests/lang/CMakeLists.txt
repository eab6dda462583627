target_sources(mote_tests PRIVATE
    diagnostics_test.cpp
    docs_test.cpp)
