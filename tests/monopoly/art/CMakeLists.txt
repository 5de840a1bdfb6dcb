parlor_tests(monopoly-art SOURCES paint_test.cpp LINK parlor_monopoly_art)
