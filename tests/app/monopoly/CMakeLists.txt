parlor_tests(monopoly-table
    SOURCES hot_seat_test.cpp layout_test.cpp prompts_test.cpp scene_test.cpp senses_test.cpp text_test.cpp
    LINK parlor_driver)
