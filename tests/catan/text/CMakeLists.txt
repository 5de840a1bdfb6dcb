parlor_tests(catan-text SOURCES variants_test.cpp LINK parlor_catan_text parlor_catan_testing)
