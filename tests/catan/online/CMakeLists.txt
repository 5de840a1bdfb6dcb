parlor_tests(catan-page SOURCES page_test.cpp LINK parlor_catan_online parlor_catan_testing)
