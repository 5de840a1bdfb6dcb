parlor_tests(core SOURCES core_test.cpp LINK parlor_core)
