parlor_tests(advice SOURCES marks_test.cpp LINK parlor_driver)
