target_sources(mote_tests PRIVATE
    assist_test.cpp
    diagnostics_test.cpp
    docs_test.cpp
    help_test.cpp
    limits_test.cpp
    saved_files_test.cpp
    scanner_test.cpp
    untrusted_test.cpp)
