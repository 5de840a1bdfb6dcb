foreach(name absence games secrets stored)
    # Debian's own Python is the one that sees python3-websockets.
    add_test(NAME server-${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_property(TEST server-${name} PROPERTY ENVIRONMENT PARLOR_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        PYTHONPATH=${PROJECT_SOURCE_DIR}/tests:${PROJECT_SOURCE_DIR}/tools/server)
endforeach()
