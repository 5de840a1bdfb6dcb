parlor_tests(app
    SOURCES driver.cpp screens_test.cpp shared_table_test.cpp
            catan/hot_seat_test.cpp catan/panels_test.cpp catan/secrets_test.cpp
            monopoly/hot_seat_test.cpp monopoly/prompts_test.cpp monopoly/senses_test.cpp
    LINK parlor_app parlor_monopoly_table parlor_catan_table)

parlor_script_test(window window_test.py xvfb-run -a -s "-screen 0 1280x720x24")
