parlor_tests(dice SOURCES throw_test.cpp LINK parlor_dice)
