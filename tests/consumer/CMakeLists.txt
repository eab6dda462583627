function(mote_add_consumer_test script name)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER} LABELS packaging)
endfunction()

mote_add_consumer_test(installed.sh "A game outside the tree builds against the installed package and plays")
mote_add_consumer_test(effects.sh "mote_add_effects compiles what has changed, for a game in C")
mote_add_consumer_test(effect_files.sh "mote_add_effects confines effects, and follows their files under any name")
mote_add_consumer_test(from_source.sh "A game builds the runtime alone, by FetchContent or add_subdirectory")
