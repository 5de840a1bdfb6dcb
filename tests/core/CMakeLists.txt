parlor_tests(core SOURCES core_test.cpp ids_test.cpp spelling_test.cpp typed_number_test.cpp LINK parlor_core)
