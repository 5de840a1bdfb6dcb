parlor_tests(catan-saves SOURCES maps_test.cpp saves_test.cpp tables_test.cpp LINK parlor_catan_session parlor_catan_testing)
