parlor_tests(net SOURCES address_test.cpp http_test.cpp link_test.cpp peer_test.cpp LINK parlor_net)

add_executable(net-dial dial.cpp)
target_link_libraries(net-dial PRIVATE parlor_net)

foreach(name serve proxy)
    # Debian's own Python is the one that sees python3-websockets.
    add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        PARLOR_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} PYTHONPATH=${PROJECT_SOURCE_DIR}/tests)
endforeach()
