parlor_tests(render SOURCES damage_test.cpp LINK parlor_render)
