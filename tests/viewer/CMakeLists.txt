target_sources(mote_tests PRIVATE
    command_test.cpp
    render_test.cpp
    view_test.cpp)
