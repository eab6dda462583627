target_sources(mote_tests PRIVATE
    wpf_test.cpp)
