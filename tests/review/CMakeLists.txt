parlor_tests(review
    SOURCES chances_test.cpp dice_test.cpp facts_test.cpp spectator_test.cpp subjects.cpp
    LINK parlor_calibration)
