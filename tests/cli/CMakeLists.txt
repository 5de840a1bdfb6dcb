parlor_tests(engine SOURCES engine_test.cpp LINK parlor_cli parlor_monopoly_session)

parlor_script_test(commands commands_test.py)
