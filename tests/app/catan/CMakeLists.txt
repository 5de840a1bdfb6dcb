parlor_tests(catan-table
    SOURCES clicking.cpp handover_test.cpp hot_seat_test.cpp layout_test.cpp motion_test.cpp pace_test.cpp
            panels_test.cpp partners_test.cpp scene_test.cpp sea_test.cpp secrets_test.cpp sociable_test.cpp
            text_test.cpp trading_test.cpp two_tables_test.cpp
    LINK parlor_driver)
parlor_tests(map-editor SOURCES clicking.cpp editor_test.cpp LINK parlor_driver parlor_catan_editor)
