parlor_tests(catan-table
    SOURCES handover_test.cpp hot_seat_test.cpp layout_test.cpp motion_test.cpp panels_test.cpp scene_test.cpp
            secrets_test.cpp
            text_test.cpp two_tables_test.cpp
    LINK parlor_driver)
