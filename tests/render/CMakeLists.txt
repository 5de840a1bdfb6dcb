parlor_tests(render SOURCES assets_test.cpp damage_test.cpp shaping_test.cpp size_limit_test.cpp LINK parlor_render)
