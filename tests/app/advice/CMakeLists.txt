parlor_tests(advice SOURCES hint_test.cpp marks_test.cpp LINK parlor_driver)
