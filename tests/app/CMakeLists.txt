parlor_tests(app
    SOURCES driver.cpp hot_seat_test.cpp prompts_test.cpp screens_test.cpp senses_test.cpp
    LINK parlor_app parlor_monopoly_table)

parlor_script_test(window window_test.py xvfb-run -a -s "-screen 0 1280x720x24")
