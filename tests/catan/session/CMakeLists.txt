parlor_tests(catan-saves SOURCES saves_test.cpp tables_test.cpp LINK parlor_catan_session parlor_catan_testing)
