parlor_tests(coach-screens SOURCES coach_tab_test.cpp layout_test.cpp lessons.cpp retry_test.cpp verdicts_test.cpp
    LINK parlor_driver)
