target_sources(mote_viewer_tests PRIVATE
    game_looks_test.cpp host_test.cpp light_test.cpp looks_test.cpp merge_test.cpp
    pictures_test.cpp particle_oracle_test.cpp pixel_oracle_test.cpp simulation_test.cpp)
