parlor_tests(setup SOURCES layout_test.cpp maps_test.cpp rules_test.cpp seats_test.cpp LINK parlor_driver)
