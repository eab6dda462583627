# Each from a display number of its own, since they look for free ones at the same time.
set(display 200)
foreach(example IN ITEMS minimal buttons table sdl)
    math(EXPR display "${display} + 10")
    add_test(NAME "The example '${example}' runs, and answers the mouse"
        COMMAND xvfb-run --server-num=${display} --auto-servernum
            "--server-args=-screen 0 800x800x24 -noreset"
            ${CMAKE_CURRENT_SOURCE_DIR}/drive.py $<TARGET_FILE:${example}>)
endforeach()
