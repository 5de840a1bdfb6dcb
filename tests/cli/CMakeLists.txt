parlor_tests(engine
    SOURCES catan_test.cpp clock_test.cpp engine_test.cpp last_round_test.cpp speed_die_test.cpp
    LINK parlor_cli parlor_catan_session parlor_monopoly_session)

parlor_script_test(commands commands_test.py)
parlor_script_test(flags flags_test.py)
parlor_script_test(outside-bot outside_bot_test.py)
parlor_script_test(review-command review_test.py)
parlor_script_test(saved-rules saved_rules_test.py)

parlor_script_test(desktop-flags desktop_flags_test.py ${display})
set_tests_properties(desktop-flags PROPERTIES RESOURCE_LOCK display)
