parlor_tests(online SOURCES coach_test.cpp lobby_test.cpp lounge_limits_test.cpp play_test.cpp rig.cpp
    LINK parlor_repeatable parlor_catan_online parlor_monopoly_online)
