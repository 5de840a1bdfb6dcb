parlor_tests(setup SOURCES rules_test.cpp seats_test.cpp LINK parlor_driver)
