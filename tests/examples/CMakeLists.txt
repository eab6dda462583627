# Each from a display number of its own, since they look for free ones at the same time.
set(display 200)
foreach(example IN ITEMS minimal buttons table platformer sdl arena)
    math(EXPR display "${display} + 10")
    set(name "The example '${example}' runs, and answers the mouse")
    add_test(NAME ${name}
        COMMAND xvfb-run --server-num=${display} --auto-servernum
            "--server-args=-screen 0 800x800x24 -noreset"
            ${CMAKE_CURRENT_SOURCE_DIR}/drive.py $<TARGET_FILE:${example}>)
    set_tests_properties(${name} PROPERTIES LABELS viewer)
endforeach()
