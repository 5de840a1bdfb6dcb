parlor_tests(monopoly-table
    SOURCES auction_test.cpp clicking.cpp clock_test.cpp hot_seat_test.cpp layout_test.cpp pace_test.cpp prompts_test.cpp
            scene_test.cpp senses_test.cpp speed_die_test.cpp text_test.cpp trade_test.cpp
    LINK parlor_driver)
